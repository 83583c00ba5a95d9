import { useMutation } from "@tanstack/react-query";
import clsx from "clsx";
import { ArrowUp } from "lucide-react";
import { Editor, editorFrameClass } from "@/features/editor/Editor";
import { useEmbedding } from "@/features/editor/useEmbedding";
import { WakePreview } from "@/features/runs/WakePreview";
import { keepFocus } from "@/lib/keyboard";
import { useDraft } from "@/lib/useDraft";
import { usePhone } from "@/lib/usePhone";
import { Button } from "@/ui/Button";
import type { Discussion } from "./discussion";
import type { Thread } from "./entries";

interface ComposerProps {
  discussion: Discussion;
  label: string;
  placeholder?: string;
  draftPlace: string;
  /** The text being edited, if this is not a new comment. */
  original?: string;
  /** The thread that a new comment replies in. */
  thread?: Thread;
  onSend: (body: string) => Promise<unknown>;
  /** Given when the composer was opened on demand, and goes away afterwards. */
  onClose?: () => void;
}

export function Composer({
  discussion: { place, listenerIds, mentionable, attach },
  label,
  placeholder,
  draftPlace,
  original,
  thread,
  onSend,
  onClose,
}: ComposerProps) {
  const [draft, setDraft] = useDraft<string>(draftPlace);
  const text = draft ?? original ?? "";
  const isBlank = text.trim() === "";
  const embedding = useEmbedding(attach);
  const canSend = !isBlank && !embedding.isBusy;
  const inThread = thread ? [thread.root, ...thread.replies] : [];

  const finish = () => {
    setDraft(null);
    onClose?.();
  };
  // The text stays in the box, and in the draft, until the server has it.
  const sending = useMutation({ mutationFn: () => onSend(text.trim()), onSuccess: finish });
  const send = () => !canSend || sending.isPending || sending.mutate();
  const sendButton = {
    variant: "primary",
    disabled: !canSend,
    busy: sending.isPending,
    onClick: send,
    onMouseDown: keepFocus,
  } as const;

  return (
    <div className={editorFrameClass}>
      <div className={clsx(!onClose && "flex items-center")}>
        <Editor
          label={label}
          placeholder={placeholder}
          value={text}
          mentionable={mentionable}
          embedding={embedding}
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
        {original === undefined && (
          <WakePreview
            place={{ ...place, thread_id: thread?.root.id }}
            text={text}
            listenerIds={[...listenerIds, ...inThread.map(({ author }) => author?.id)]}
          />
        )}
      </div>
    </div>
  );
}
