import { useLocation } from "@tanstack/react-router";
import clsx from "clsx";
import { Ellipsis, Pencil, Reply, Trash2 } from "lucide-react";
import { useState } from "react";
import { Markdown } from "@/features/markdown/Markdown";
import { useCan, useMe } from "@/features/members/api";
import { AddReaction } from "@/features/reactions/AddReaction";
import { ReactionChips } from "@/features/reactions/ReactionChips";
import { PostFooter } from "@/features/runs/PostFooter";
import { PagePreviews } from "@/features/wiki/PagePreviews";
import { hasDraft } from "@/lib/useDraft";
import { Button, IconButton } from "@/ui/Button";
import { askToConfirm } from "@/ui/dialogs";
import { Menu, MenuItem } from "@/ui/Menu";
import { TimeAgo } from "@/ui/Time";
import { Byline } from "./Byline";
import { Composer } from "./Composer";
import type { AnyComment, Discussion } from "./discussion";
import { useAuthor } from "./useAuthor";

interface CommentViewProps {
  discussion: Discussion;
  comment: AnyComment;
  onReply?: () => void;
}

export function CommentView({ discussion, comment, onReply }: CommentViewProps) {
  const me = useMe();
  const author = useAuthor(comment.author);
  const anchor = `comment-${comment.id}`;
  const isLinked = useLocation({ select: (location) => location.hash === anchor });
  const draftPlace = `${me.id}.edit.${comment.id}`;
  const [editing, setEditing] = useState(() => hasDraft(draftPlace));
  const isMine = comment.author?.id === me.id;
  const canDelete = useCan("moderate_comments") || isMine;
  const react = discussion.react?.bind(null, comment.id);

  const confirmDelete = () =>
    askToConfirm({
      title: "Delete this comment?",
      description: "Its text is removed for good. Replies to it stay.",
      confirm: "Delete",
      onConfirm: () => discussion.remove(comment.id),
    });
  const menuButton = (
    <Button variant="ghost" size="icon" aria-label="Comment actions">
      <Ellipsis />
    </Button>
  );

  if (comment.deleted) return <p className="px-3.5 py-3 text-muted">This comment was deleted.</p>;
  return (
    <article
      id={anchor}
      ref={isLinked ? bringIntoView : undefined}
      aria-current={isLinked ? "location" : undefined}
      className={clsx("grid grid-cols-1 gap-2 px-3.5 py-3", isLinked && "rounded-card bg-accent/5 ring-2 ring-accent")}
    >
      <div className="flex items-center">
        <Byline author={author}>
          <TimeAgo time={comment.created_at} />
          {comment.edited_at && <span>(edited)</span>}
        </Byline>
        <div className="-my-2 -mr-1.5 flex">
          {react && <AddReaction label="React to the comment" onSet={react} />}
          {onReply && (
            <IconButton label="Reply" onClick={onReply}>
              <Reply />
            </IconButton>
          )}
          {canDelete && (
            <Menu trigger={menuButton} align="end">
              {isMine && (
                <MenuItem icon={<Pencil />} onClick={() => setEditing(true)}>
                  Edit
                </MenuItem>
              )}
              <MenuItem icon={<Trash2 />} onClick={confirmDelete}>
                Delete
              </MenuItem>
            </Menu>
          )}
        </div>
      </div>
      {editing ? (
        <Composer
          discussion={discussion}
          label="Edit comment"
          draftPlace={draftPlace}
          original={comment.body}
          onSend={(body) => discussion.edit(comment.id, body)}
          onClose={() => setEditing(false)}
        />
      ) : (
        <>
          <Markdown text={comment.body} />
          <PagePreviews text={comment.body} />
          <PostFooter post={comment} />
        </>
      )}
      {comment.reactions && <ReactionChips reactions={comment.reactions} onSet={react} />}
    </article>
  );
}

function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "center" });
}
