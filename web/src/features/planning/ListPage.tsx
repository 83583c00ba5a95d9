import { useSearch } from "@tanstack/react-router";
import { ListFilter } from "lucide-react";
import { useState } from "react";
import type { Project } from "@/api/types";
import { useCommands } from "@/features/commands/useCommands";
import { useCan } from "@/features/members/api";
import { plural } from "@/lib/text";
import { Button } from "@/ui/Button";
import { Options, Select } from "@/ui/Field";
import { LoadMore } from "@/ui/LoadMore";
import { Empty, Loaded } from "@/ui/states";
import { useFoundCards } from "./api";
import { BulkBar } from "./BulkBar";
import { CardRow } from "./CardRow";
import { isNarrowed, type ListSearch, sorts } from "./filter";
import { ProjectBar, useShow } from "./ProjectBar";
import { ProjectFrame } from "./ProjectFrame";

export function ListPage() {
  const search = useSearch({ from: "/w/$slug/projects/$key/list" });
  return <ProjectFrame>{(project) => <CardList project={project} search={search} />}</ProjectFrame>;
}

function CardList({ project, search }: { project: Project; search: ListSearch }) {
  const { found, cards, total } = useFoundCards({ ...search, project: project.key, limit: 100 });
  const [picked, setPicked] = useState<string[]>([]);
  const canEdit = useCan("edit_cards");
  const show = useShow(project);
  // What has left the list must not be changed unseen.
  const refs = cards.map(({ ref }) => ref).filter((ref) => picked.includes(ref));
  useCommands({ close: () => setPicked([]) });

  const tick = (label: string, checked: boolean, toggled: string[]) =>
    canEdit && (
      <input
        type="checkbox"
        aria-label={label}
        className="size-4 shrink-0 accent-accent"
        checked={checked}
        onChange={() => setPicked(checked ? refs.filter((ref) => !toggled.includes(ref)) : [...refs, ...toggled])}
      />
    );
  const empty = isNarrowed(search) ? (
    <Empty icon={<ListFilter />} action={<Button onClick={() => show("list", {})}>Clear the filter</Button>}>
      No card matches this filter.
    </Empty>
  ) : (
    <Empty icon={<ListFilter />} action={<Button onClick={() => show("board", {})}>Go to the board</Button>}>
      This project has no cards yet.
    </Empty>
  );

  return (
    <>
      <ProjectBar project={project} layout="list" search={search}>
        <Select
          aria-label="Order"
          className="w-34 shrink-0 *:min-h-control"
          value={search.sort ?? "priority"}
          onChange={(event) => show("list", { ...search, sort: event.target.value as ListSearch["sort"] })}
        >
          <Options labels={sorts} />
        </Select>
      </ProjectBar>
      <div className="grid min-h-0 flex-1 grid-cols-1 content-start overflow-y-auto pb-4">
        <Loaded query={found}>
          {() =>
            total ? (
              <>
                <div className="row min-h-row gap-2.5 text-muted">
                  {tick(
                    "Select all that are shown",
                    refs.length === cards.length,
                    cards.map(({ ref }) => ref),
                  )}
                  {plural(total, "card")}
                </div>
                <ul className="mb-4 divide-y border-y">
                  {cards.map((card) => (
                    <CardRow
                      key={card.id}
                      card={card}
                      before={tick(`Select ${card.ref}`, refs.includes(card.ref), [card.ref])}
                    />
                  ))}
                </ul>
                <LoadMore query={found} />
              </>
            ) : (
              empty
            )
          }
        </Loaded>
      </div>
      {refs.length > 0 && <BulkBar project={project} refs={refs} />}
    </>
  );
}
