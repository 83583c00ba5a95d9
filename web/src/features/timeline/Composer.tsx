import { useMutation } from "@tanstack/react-query";
import clsx from "clsx";
import { ArrowUp, Bot } from "lucide-react";
import type { Member } from "@/api/types";
import { editorFrameClass, MarkdownInput } from "@/features/markdown/MarkdownInput";
import { joinWithAnd } from "@/lib/text";
import { useDraft } from "@/lib/useDraft";
import { usePhone } from "@/lib/usePhone";
import { Button } from "@/ui/Button";
import { whoWakes } from "./whoWakes";

interface ComposerProps {
  mentionable: Member[];
  label: string;
  placeholder?: string;
  draftPlace: string;
  /** The text being edited, if this is not a new comment. */
  original?: string;
  /** Members who hear a new comment without being named. */
  listenerIds?: (string | null | undefined)[];
  onSend: (body: string) => Promise<unknown>;
  /** Given when the composer was opened on demand, and goes away afterwards. */
  onClose?: () => void;
}

export function Composer({
  mentionable,
  label,
  placeholder,
  draftPlace,
  original,
  listenerIds,
  onSend,
  onClose,
}: ComposerProps) {
  const [draft, setDraft] = useDraft<string>(draftPlace);
  const text = draft ?? original ?? "";
  const isBlank = text.trim() === "";
  const woken = listenerIds && !isBlank ? whoWakes(text, mentionable, listenerIds) : [];

  const finish = () => {
    setDraft(null);
    onClose?.();
  };
  // The text stays in the box, and in the draft, until the server has it.
  const sending = useMutation({ mutationFn: () => onSend(text.trim()), onSuccess: finish });
  const send = () => isBlank || sending.isPending || sending.mutate();
  const sendButton = { variant: "primary", disabled: isBlank, busy: sending.isPending, onClick: send } as const;

  return (
    <div className={editorFrameClass}>
      <div className={clsx(!onClose && "flex items-center")}>
        <MarkdownInput
          label={label}
          placeholder={placeholder}
          value={text}
          mentionable={mentionable}
          maxRows={10}
          readOnly={sending.isPending}
          submitOnEnter={!usePhone()}
          focusOnMount={Boolean(onClose)}
          onChange={(typed) => setDraft(typed || (original ? "" : null))}
          onSubmit={send}
          onEscape={draft === null ? onClose : undefined}
        />
        <div className="flex justify-end gap-1.5 self-end p-2 max-md:p-1">
          {onClose && (
            <Button variant="ghost" onClick={finish}>
              Cancel
            </Button>
          )}
          {original === undefined ? (
            <Button size="icon" aria-label={`Send ${label.toLowerCase()}`} {...sendButton}>
              {!sending.isPending && <ArrowUp />}
            </Button>
          ) : (
            <Button {...sendButton}>Save</Button>
          )}
        </div>
      </div>
      <div role="status" className="px-3 text-meta text-muted *:pb-2">
        {sending.error && <p className="text-failed">{sending.error.message}</p>}
        {woken.length > 0 && (
          <p className="flex items-center gap-1.5">
            <Bot className="size-3.5" /> This will wake {joinWithAnd(woken.map((agent) => agent.name))}
          </p>
        )}
      </div>
    </div>
  );
}
