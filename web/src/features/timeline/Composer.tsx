import { useMutation } from "@tanstack/react-query";
import { ArrowUp, Bot } from "lucide-react";
import type { Project } from "@/api/types";
import { editorFrameClass, MarkdownInput } from "@/features/markdown/MarkdownInput";
import { useProjectMembers } from "@/features/projects/api";
import { useDraft } from "@/lib/useDraft";
import { usePhone } from "@/lib/usePhone";
import { Button } from "@/ui/Button";
import { whoWakes } from "./whoWakes";

const listFormat = new Intl.ListFormat("en");

interface ComposerProps {
  project: Project;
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
  project,
  label,
  placeholder,
  draftPlace,
  original,
  listenerIds,
  onSend,
  onClose,
}: ComposerProps) {
  const { inside } = useProjectMembers(project);
  const [draft, setDraft] = useDraft<string>(draftPlace);
  const text = draft ?? original ?? "";
  const isBlank = text.trim() === "";
  const woken = listenerIds && !isBlank ? whoWakes(text, inside, listenerIds) : [];

  const finish = () => {
    setDraft(null);
    onClose?.();
  };
  // The text stays in the box, and in the draft, until the server has it.
  const sending = useMutation({ mutationFn: () => onSend(text.trim()), onSuccess: finish });
  const send = () => isBlank || sending.isPending || sending.mutate();

  return (
    <div className={editorFrameClass}>
      <MarkdownInput
        label={label}
        placeholder={placeholder}
        value={text}
        mentionable={inside}
        maxRows={10}
        readOnly={sending.isPending}
        submitOnEnter={!usePhone()}
        focusOnMount={Boolean(onClose)}
        onChange={(typed) => setDraft(typed || (original ? "" : null))}
        onSubmit={send}
        onEscape={draft === null ? onClose : undefined}
      />
      <div className="flex items-center gap-1.5 pr-2 pb-2 pl-3 text-meta text-muted">
        <p role="status" className="flex min-w-0 flex-1 items-center gap-1.5">
          {sending.error ? (
            <span className="text-failed">{sending.error.message}</span>
          ) : (
            woken.length > 0 && (
              <>
                <Bot className="size-3.5" /> This will wake {listFormat.format(woken.map((agent) => agent.name))}
              </>
            )
          )}
        </p>
        {onClose && (
          <Button variant="ghost" className="text-ui" onClick={finish}>
            Cancel
          </Button>
        )}
        {original === undefined ? (
          <Button
            variant="primary"
            size="icon"
            aria-label={`Send ${label.toLowerCase()}`}
            disabled={isBlank}
            busy={sending.isPending}
            onClick={send}
          >
            {!sending.isPending && <ArrowUp />}
          </Button>
        ) : (
          <Button variant="primary" className="text-ui" disabled={isBlank} busy={sending.isPending} onClick={send}>
            Save
          </Button>
        )}
      </div>
    </div>
  );
}
