import { Dialog } from "@base-ui/react/dialog";
import { useNavigate } from "@tanstack/react-router";
import { Command } from "cmdk";
import { Search, X } from "lucide-react";
import { useRef, useState } from "react";
import { messageOf } from "@/api/problem";
import type { Hit } from "@/api/types";
import { hrefOf } from "@/api/workspace";
import { buttonClass } from "@/ui/Button";
import { tabClass } from "@/ui/Page";
import { Kbd } from "@/ui/Tooltip";
import { type Choice, useChoices } from "./choices";
import { HitRow, kinds, useHits } from "./hits";

const itemClass =
  "flex min-h-row cursor-default items-center gap-2.5 rounded-control px-2.5 py-1.5 select-none data-[selected=true]:bg-selected";

export function Palette({ onClose }: { onClose: () => void }) {
  const navigate = useNavigate();
  const inputRef = useRef<HTMLInputElement>(null);
  const [text, setText] = useState("");
  const [kind, setKind] = useState<Hit["kind"]>();
  const [selected, setSelected] = useState("");
  const query = text.trim();
  const search = useHits(query, kind);
  const hits = (query && search.data?.pages.flatMap((page) => page.items)) || [];
  const choices = useChoices().filter(
    ({ label }) => !(kind && query) && label.toLowerCase().includes(query.toLowerCase()),
  );
  // Hits arrive after the key that asked for them, and the first must be ready for Enter.
  const ids = [...choices, ...hits, { id: "more" }].map(({ id }) => id);

  function choose(target: Choice["target"]) {
    onClose();
    if (typeof target === "string") void navigate({ href: hrefOf(target) });
    else target();
  }

  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Backdrop className="fixed inset-0 animate-appear bg-scrim" />
        <Dialog.Popup
          aria-label="Search"
          initialFocus={inputRef}
          className="fixed inset-0 mx-auto animate-appear bg-card shadow-floating outline-none md:top-[12vh] md:bottom-auto md:max-w-160 md:rounded-dialog"
        >
          <Command
            label="Search or run a command"
            shouldFilter={false}
            vimBindings={false}
            value={ids.includes(selected) ? selected : ids[0]}
            onValueChange={setSelected}
            className="flex h-full flex-col md:max-h-[64vh]"
          >
            <div className="flex h-13 shrink-0 items-center gap-2.5 border-b pr-2 pl-4">
              <Search className="text-muted" />
              <Command.Input
                ref={inputRef}
                value={text}
                onValueChange={setText}
                placeholder="Search or run a command…"
                className="h-full min-w-0 flex-1 text-reading outline-none"
              />
              <Dialog.Close
                aria-label="Close"
                className={buttonClass({ variant: "ghost", size: "icon" })}
                onKeyDown={keepEnter}
              >
                <X />
              </Dialog.Close>
            </div>
            {query && (
              <KindFilter
                kind={kind}
                onChange={(next) => {
                  setKind(next);
                  inputRef.current?.focus();
                }}
              />
            )}
            <p role="status" className="px-4 py-8 text-center text-muted empty:hidden">
              {search.error
                ? messageOf(search.error)
                : ids.length === 1 && !search.isFetching && "Nothing that you can see holds all of these words."}
            </p>
            <Command.List className="scroll-py-1.5 overflow-y-auto p-1.5" hidden={ids.length === 1}>
              {choices.map(({ id, label, icon, shortcut, target }) => (
                <Command.Item key={id} value={id} className={itemClass} onSelect={() => choose(target)}>
                  <span className="flex w-5 shrink-0 justify-center text-muted">{icon}</span>
                  <span className="flex-1 truncate">{label}</span>
                  {shortcut && <Kbd>{shortcut}</Kbd>}
                </Command.Item>
              ))}
              {hits.map((hit) => (
                <Command.Item key={hit.id} value={hit.id} className={itemClass} onSelect={() => choose(hit.path)}>
                  <HitRow hit={hit} query={query} />
                </Command.Item>
              ))}
              {query && search.hasNextPage && (
                <Command.Item
                  value="more"
                  className={`${itemClass} text-muted`}
                  onSelect={() => search.fetchNextPage()}
                >
                  Show more
                </Command.Item>
              )}
            </Command.List>
          </Command>
        </Dialog.Popup>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

function KindFilter({ kind, onChange }: { kind?: Hit["kind"]; onChange: (kind?: Hit["kind"]) => void }) {
  const options = [undefined, ...(Object.keys(kinds) as Hit["kind"][])];
  return (
    <div className="flex shrink-0 gap-1 overflow-x-auto border-b p-1.5">
      {options.map((option) => (
        <button
          key={option ?? "all"}
          type="button"
          aria-current={option === kind || undefined}
          className={tabClass}
          onClick={() => onChange(option)}
          onKeyDown={keepEnter}
        >
          {option ? kinds[option].label : "All"}
        </button>
      ))}
    </div>
  );
}

/** Enter on a button presses that button, not the selected result. */
function keepEnter(event: React.KeyboardEvent): void {
  if (event.key === "Enter") event.stopPropagation();
}
