import { useMutation } from "@tanstack/react-query";
import { Editor, editorFrameClass } from "@/features/editor/Editor";
import { useDraft } from "@/lib/useDraft";
import { usePhone } from "@/lib/usePhone";
import { Button } from "@/ui/Button";
import type { Message } from "./api";
import { useParticipants } from "./channels";
import { editMessage } from "./messages";

interface MessageEditorProps {
  message: Message;
  draftPlace: string;
  onClose: () => void;
}

export function MessageEditor({ message, draftPlace, onClose }: MessageEditorProps) {
  const participants = useParticipants(message.channel_id);
  const [draft, setDraft] = useDraft<string>(draftPlace);
  const text = draft ?? message.body;

  const finish = () => {
    setDraft(null);
    onClose();
  };
  const saving = useMutation({ mutationFn: () => editMessage(message, text.trimEnd()), onSuccess: finish });
  const save = () => saving.isPending || saving.mutate();

  return (
    <div className={`${editorFrameClass} my-1`}>
      <Editor
        label="Edit message"
        value={text}
        mentionable={participants}
        readOnly={saving.isPending}
        submitOnEnter={!usePhone()}
        focusOnMount
        onChange={setDraft}
        onSubmit={save}
        onEscape={draft === null ? onClose : undefined}
      />
      <div className="flex items-center justify-end gap-1.5 p-2 pl-3">
        <p role="status" className="flex-1 text-meta text-failed">
          {saving.error?.message}
        </p>
        <Button variant="ghost" onClick={finish}>
          Cancel
        </Button>
        <Button variant="primary" busy={saving.isPending} onClick={save}>
          Save
        </Button>
      </div>
    </div>
  );
}
