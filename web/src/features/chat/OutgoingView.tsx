import { FileList } from "@/features/files/FileList";
import { Markdown } from "@/features/markdown/Markdown";
import { Button } from "@/ui/Button";
import { MessageFrame } from "./MessageFrame";
import { deliver, discard, type Outgoing } from "./outbox";

export function OutgoingView({ outgoing, startsGroup }: { outgoing: Outgoing; startsGroup: boolean }) {
  const { author, body, files, error } = outgoing;
  return (
    <MessageFrame
      author={author}
      startsGroup={startsGroup}
      time={!error && "Sending…"}
      aria-busy={!error}
      className="*:last:text-muted"
    >
      {body && <Markdown text={body} />}
      <FileList files={files} />
      {error && (
        <div className="flex flex-wrap items-center gap-2 pb-1">
          <p role="alert" className="text-failed">
            Not sent. {error}
          </p>
          <Button className="text-ink" onClick={() => deliver(outgoing)}>
            Retry
          </Button>
          <Button variant="ghost" onClick={() => discard(outgoing)}>
            Discard
          </Button>
        </div>
      )}
    </MessageFrame>
  );
}
