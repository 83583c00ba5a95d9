import { CircleAlert } from "lucide-react";
import { type ReactNode, useState } from "react";
import { hasStatus } from "@/api/problem";
import { Markdown } from "@/features/markdown/Markdown";
import { useMe, useMember } from "@/features/members/api";
import { useOpenRuns } from "@/features/runs/api";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { Empty, Loaded } from "@/ui/states";
import { type Channel, type Place, partnerIdOf } from "./api";
import { MessageComposer } from "./MessageComposer";
import { MessageList, type MessageListProps } from "./MessageList";
import { useMessages } from "./messages";
import type { Reading } from "./useReading";

interface ConversationProps {
  channel: Channel;
  threadId?: string;
  /** Names the composer. */
  label: string;
  /** Where to start when no message is linked: a message's id, "unread" or "latest". */
  opensAround: string;
  linkedId?: string;
  /** Threads keep no read mark. */
  reading?: Reading;
  /** What stands above the very first message. */
  opening: ReactNode;
  onEscape?: () => void;
}

/** A channel's messages or a thread's, over a composer. */
export function Conversation({
  channel,
  threadId,
  label,
  opensAround,
  linkedId,
  onEscape,
  ...list
}: ConversationProps) {
  const place: Place = { channel_id: channel.id, thread_id: threadId ?? null };
  const barrier = useBarrier(channel);
  // Each jump opens a new window on the messages.
  const [jump, setJump] = useState({ count: 0, around: linkedId ?? opensAround });
  const jumpTo = (around: string) => setJump({ count: jump.count + 1, around });

  const [followedId, setFollowedId] = useState(linkedId);
  if (linkedId !== followedId) {
    setFollowedId(linkedId);
    if (linkedId) jumpTo(linkedId);
  }

  return (
    <>
      <MessageWindow
        key={jump.count}
        place={place}
        isDirect={channel.kind === "dm"}
        around={jump.around}
        linkedId={linkedId}
        onJumpToLatest={() => jumpTo("latest")}
        {...list}
      />
      {barrier ? (
        <div className="px-4 pb-4">
          <Notice>{barrier}</Notice>
        </div>
      ) : (
        <MessageComposer channel={channel} place={place} label={label} onEscape={onEscape} />
      )}
    </>
  );
}

/** Says why this person cannot write in a channel that they can read. */
function useBarrier(channel: Channel): string | undefined {
  const me = useMe();
  const partner = useMember(partnerIdOf(channel, me.id));
  if (channel.archived) return "This channel is archived. It can be read and searched, but not written in.";
  if (!me.can.includes("send_messages")) return "Your role may not send messages.";
  if (partner?.deactivated) return `${partner.name} has been deactivated.`;
  if (partner?.role === "guest") return `${partner.name} is a guest, and guests have no direct messages.`;
}

function MessageWindow(props: Omit<MessageListProps, "query" | "runs">) {
  const query = useMessages(props.place, props.around);
  // Read in the same render as the messages, or a run's row could go before its message has come, and the list jump.
  const runs = useOpenRuns(
    (run) => run.channel_id === props.place.channel_id && run.thread_id === props.place.thread_id,
  );
  return (
    <div className="relative flex min-h-0 flex-1 flex-col justify-end">
      {/* The renderer's first use shows plain text for a moment. Spend it here, before rows are measured. */}
      {query.isPending && <Markdown text="" />}
      {hasStatus(query.error, 404) ? (
        <Empty
          icon={<CircleAlert />}
          action={<Button onClick={props.onJumpToLatest}>Go to the latest messages</Button>}
        >
          {query.error.message}
        </Empty>
      ) : (
        <Loaded query={query}>{() => <MessageList query={query} runs={runs} {...props} />}</Loaded>
      )}
    </div>
  );
}
