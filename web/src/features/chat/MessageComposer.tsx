import { ArrowUp } from "lucide-react";
import { type ClipboardEvent, type DragEvent, useRef } from "react";
import { AttachButton } from "@/features/files/AttachButton";
import { UploadTray } from "@/features/files/UploadTray";
import { useUploads } from "@/features/files/useUploads";
import { editorFrameClass, MarkdownInput } from "@/features/markdown/MarkdownInput";
import { useMe } from "@/features/members/api";
import { useDraft } from "@/lib/useDraft";
import { usePhone } from "@/lib/usePhone";
import { Button } from "@/ui/Button";
import type { Channel, Place } from "./api";
import { ComposerStatus } from "./ComposerStatus";
import { asMember, useParticipants } from "./channels";
import { MAX_BODY, MAX_FILES, showTyping } from "./messages";
import { send } from "./outbox";
import { TYPING_INTERVAL } from "./typists";

interface MessageComposerProps {
  channel: Channel;
  place: Place;
  label: string;
  onEscape?: () => void;
}

const everyone = asMember({ id: "all", handle: "all", name: "Everyone here", is_agent: false }, []);

export function MessageComposer({ channel, place, label, onEscape }: MessageComposerProps) {
  const { id, name, handle } = useMe();
  const isPhone = usePhone();
  const participants = useParticipants(channel.id);
  const uploads = useUploads();
  const [draft, setDraft] = useDraft<string>(`${id}.chat.${place.thread_id ?? channel.id}`);
  const lastShownTyping = useRef(0);

  const text = draft ?? "";
  const problem = problemWith(text, uploads.uploads.length);
  const canSend = (text.trim() !== "" || uploads.ids.length > 0) && !uploads.busy && !problem;
  const people = participants.filter(({ is_agent }) => !is_agent);

  function type(typed: string) {
    setDraft(typed || null);
    if (!typed || Date.now() - lastShownTyping.current < TYPING_INTERVAL) return;
    lastShownTyping.current = Date.now();
    showTyping(place);
  }

  function submit() {
    if (!canSend) return;
    const files = uploads.uploads.flatMap(({ file }) => file ?? []);
    send({ ...place, author: { id, name, handle, is_agent: false }, body: text.trimEnd(), files });
    setDraft(null);
    uploads.clear();
    lastShownTyping.current = 0;
  }

  function takeFiles(event: ClipboardEvent | DragEvent, files: File[]) {
    if (files.length === 0) return;
    event.preventDefault();
    uploads.add(files);
  }

  return (
    <div className="shrink-0 px-4 max-md:px-2">
      <fieldset
        className={`${editorFrameClass} min-w-0`}
        onPaste={(event) => takeFiles(event, filesPasted(event.clipboardData))}
        onDragOver={(event) => event.dataTransfer.types.includes("Files") && event.preventDefault()}
        onDrop={(event) => takeFiles(event, [...event.dataTransfer.files])}
      >
        <div className="max-h-40 overflow-y-auto px-2 pt-2 empty:hidden">
          <UploadTray uploads={uploads} />
        </div>
        <div className="flex items-center">
          <MarkdownInput
            label={label}
            placeholder={label}
            value={text}
            mentionable={channel.kind === "dm" ? people : [...people, everyone]}
            maxRows={10}
            submitOnEnter={!isPhone}
            focusOnMount={!isPhone}
            onChange={type}
            onSubmit={submit}
            onEscape={onEscape}
          />
          <div className="flex gap-1 self-end p-2 max-md:p-1">
            <AttachButton onFiles={uploads.add} />
            <Button variant="primary" size="icon" aria-label="Send" disabled={!canSend} onClick={submit}>
              <ArrowUp />
            </Button>
          </div>
        </div>
      </fieldset>
      <ComposerStatus place={place} text={text} problem={problem} participants={participants} />
    </div>
  );
}

function problemWith(text: string, fileCount: number): string | undefined {
  const excess = text.length > MAX_BODY ? [...text].length - MAX_BODY : 0;
  if (excess > 0) return `This is ${excess.toLocaleString()} characters too long for one message.`;
  if (fileCount > MAX_FILES) return `A message can have ${MAX_FILES} files. Remove ${fileCount - MAX_FILES}.`;
}

/** Text too long for a message becomes a file. Office programs put a picture beside copied text, which is not wanted. */
function filesPasted(clipboard: DataTransfer): File[] {
  const text = clipboard.getData("text/plain");
  if (text.length > MAX_BODY) return [new File([text], "Pasted text.txt", { type: "text/plain" })];
  return text && clipboard.types.includes("text/html") ? [] : [...clipboard.files];
}
