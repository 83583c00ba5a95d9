import { Link } from "@tanstack/react-router";
import { MessageSquare, SquareKanban } from "lucide-react";
import { memo, useState } from "react";
import { inWorkspace } from "@/api/workspace";
import { FileList } from "@/features/files/FileList";
import { Markdown } from "@/features/markdown/Markdown";
import { useMe } from "@/features/members/api";
import { PostFooter } from "@/features/runs/PostFooter";
import { PagePreviews } from "@/features/wiki/PagePreviews";
import { hasDraft } from "@/lib/useDraft";
import { TimeAgo } from "@/ui/Time";
import type { Message } from "./api";
import { RunsInThread } from "./LiveMessage";
import { MessageActions } from "./MessageActions";
import { MessageEditor } from "./MessageEditor";
import { MessageFrame } from "./MessageFrame";
import { linkTo, linkToThread } from "./messages";
import { Reactions } from "./Reactions";
import { clockLabel, repliesLabel } from "./wording";

interface MessageViewProps {
  message: Message;
  isDirect: boolean;
  startsGroup: boolean;
  inThread: boolean;
  isLinked?: boolean;
  onMarkUnread?: (number: number) => void;
}

export const MessageView = memo(function MessageView({ message, startsGroup, isLinked, ...context }: MessageViewProps) {
  const draftPlace = `${useMe().id}.edit.${message.id}`;
  const [editing, setEditing] = useState(() => hasDraft(draftPlace));
  // The actions are costly to make, and most messages only scroll by.
  const [wasNeared, setNeared] = useState(false);
  const time = (
    <Link
      {...linkTo(message)}
      preload={false}
      title={new Date(message.created_at).toLocaleString()}
      className="hover:underline"
    >
      <time dateTime={message.created_at}>{clockLabel(message.created_at)}</time>
    </Link>
  );

  return (
    <MessageFrame
      author={message.author}
      startsGroup={startsGroup}
      time={time}
      tabIndex={-1}
      aria-current={isLinked || undefined}
      className={isLinked ? "bg-accent/8" : "focus-within:bg-hover hover:bg-hover"}
      onPointerMove={() => setNeared(true)}
      onFocus={() => setNeared(true)}
    >
      {editing && !message.deleted ? (
        <MessageEditor message={message} draftPlace={draftPlace} onClose={() => setEditing(false)} />
      ) : (
        <Text message={message} />
      )}
      <PagePreviews text={message.body} />
      <FileList files={message.files} />
      {message.cards?.map(({ ref, title }) => (
        <Link
          key={ref}
          to="/w/$slug/cards/$ref"
          params={inWorkspace({ ref })}
          className="flex h-control max-w-[min(100%,28rem)] items-center gap-2 justify-self-start rounded-control border bg-card px-2 hover:border-line-strong"
        >
          <SquareKanban className="text-muted" />
          <span className="shrink-0 text-muted">{ref}</span>
          <span className="truncate font-medium">{title}</span>
        </Link>
      ))}
      {!message.deleted && <PostFooter post={message} />}
      {message.reactions.length > 0 && <Reactions message={message} />}
      {message.reply_count > 0 && !context.inThread && <RepliesLink message={message} />}
      {!context.inThread && <RunsInThread message={message} />}
      {wasNeared && !editing && !message.deleted && (
        <MessageActions message={message} onEdit={() => setEditing(true)} {...context} />
      )}
    </MessageFrame>
  );
});

function Text({ message: { body, deleted, edited_at } }: { message: Message }) {
  if (deleted) return <p className="text-reading text-muted">This message was deleted.</p>;
  if (!body) return null;
  return (
    <div className="flex flex-wrap items-baseline gap-x-1.5">
      <Markdown text={body} />
      {edited_at && <span className="text-meta text-muted">(edited)</span>}
    </div>
  );
}

function RepliesLink({ message }: { message: Message }) {
  return (
    <Link
      {...linkToThread(message)}
      preload={false}
      className="-ml-1.5 flex h-control items-center gap-1.5 justify-self-start rounded-control px-1.5 text-muted hover:bg-hover"
    >
      <MessageSquare className="text-accent" />
      <span className="font-medium text-accent">{repliesLabel(message.reply_count)}</span>
      {message.last_reply_at && <TimeAgo time={message.last_reply_at} />}
    </Link>
  );
}
