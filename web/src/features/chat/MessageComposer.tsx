import { ArrowUp } from "lucide-react";
import { useRef } from "react";
import { Editor, editorFrameClass } from "@/features/editor/Editor";
import { AttachButton } from "@/features/files/AttachButton";
import { filesPasted, takingFiles } from "@/features/files/takingFiles";
import { UploadTray } from "@/features/files/UploadTray";
import { useKeptUploads } from "@/features/files/useKeptUploads";
import { useMe } from "@/features/members/api";
import { keepFocus } from "@/lib/keyboard";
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
  const draftPlace = `${id}.chat.${place.thread_id ?? channel.id}`;
  const [draft, setDraft] = useDraft<string>(draftPlace);
  const uploads = useKeptUploads(`${draftPlace}.files`);
  const lastShownTyping = useRef(0);

  const text = draft ?? "";
  const problem = problemWith(text, uploads.uploads.length);
  const canSend = (text.trim() !== "" || uploads.files.length > 0) && !uploads.busy && !problem;

  function type(typed: string) {
    setDraft(typed || null);
    if (!typed || Date.now() - lastShownTyping.current < TYPING_INTERVAL) return;
    lastShownTyping.current = Date.now();
    showTyping(place);
  }

  function submit() {
    if (!canSend) return;
    send({ ...place, author: { id, name, handle, is_agent: false }, body: text.trimEnd(), files: uploads.files });
    setDraft(null);
    uploads.clear();
    lastShownTyping.current = 0;
  }

  return (
    <div className="shrink-0 px-4 max-md:px-2">
      <fieldset className={`${editorFrameClass} min-w-0`} {...takingFiles(uploads.add, pastedAsFiles)}>
        <div className="max-h-40 overflow-y-auto px-2 pt-2 empty:hidden">
          <UploadTray uploads={uploads} />
        </div>
        <div className="flex items-center">
          <Editor
            label={label}
            placeholder={label}
            value={text}
            mentionable={channel.kind === "dm" ? participants : [...participants, everyone]}
            submitOnEnter={!isPhone}
            focusOnMount={!isPhone}
            onChange={type}
            onSubmit={submit}
            onEscape={onEscape}
          />
          <div className="flex gap-1 self-end p-2 max-md:p-1">
            <AttachButton onFiles={uploads.add} />
            <Button
              variant="primary"
              size="icon"
              aria-label="Send"
              disabled={!canSend}
              onMouseDown={keepFocus}
              onClick={submit}
            >
              <ArrowUp />
            </Button>
          </div>
        </div>
      </fieldset>
      <ComposerStatus
        isDirect={channel.kind === "dm"}
        place={place}
        text={text}
        problem={problem}
        participants={participants}
      />
    </div>
  );
}

function problemWith(text: string, fileCount: number): string | undefined {
  const excess = text.length > MAX_BODY ? [...text].length - MAX_BODY : 0;
  if (excess > 0) return `This is ${excess.toLocaleString()} characters too long for one message.`;
  if (fileCount > MAX_FILES) return `A message can have ${MAX_FILES} files. Remove ${fileCount - MAX_FILES}.`;
}

/** Text too long for a message becomes a file. */
function pastedAsFiles(clipboard: DataTransfer): File[] {
  const text = clipboard.getData("text/plain");
  return text.length > MAX_BODY
    ? [new File([text], "Pasted text.txt", { type: "text/plain" })]
    : filesPasted(clipboard);
}
