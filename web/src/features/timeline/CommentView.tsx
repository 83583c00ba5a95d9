import { Ellipsis, Pencil, Reply, Trash2 } from "lucide-react";
import { useState } from "react";
import type { Card, Comment, Project } from "@/api/types";
import { Markdown } from "@/features/markdown/Markdown";
import { useCan, useMe, useMember } from "@/features/members/api";
import { hasDraft } from "@/lib/useDraft";
import { Button, IconButton } from "@/ui/Button";
import { askToConfirm } from "@/ui/dialogs";
import { Menu, MenuItem } from "@/ui/Menu";
import { TimeAgo } from "@/ui/Time";
import { deleteComment, editComment } from "./api";
import { Byline } from "./Byline";
import { Composer } from "./Composer";

interface CommentViewProps {
  project: Project;
  card: Card;
  comment: Comment;
  onReply?: () => void;
}

export function CommentView({ project, card, comment, onReply }: CommentViewProps) {
  const me = useMe();
  const author = useMember(comment.author?.id);
  const draftPlace = `${me.id}.edit.${comment.id}`;
  const [editing, setEditing] = useState(() => hasDraft(draftPlace));
  const isMine = comment.author?.id === me.id;
  const canDelete = useCan("moderate_comments") || isMine;

  const confirmDelete = () =>
    askToConfirm({
      title: "Delete this comment?",
      description: "Its text is removed for good. Replies to it stay.",
      confirm: "Delete",
      onConfirm: () => deleteComment(card.ref, comment.id),
    });
  const menuButton = (
    <Button variant="ghost" size="icon" aria-label="Comment actions">
      <Ellipsis />
    </Button>
  );

  if (comment.deleted) return <p className="px-3.5 py-3 text-muted">This comment was deleted.</p>;
  return (
    <article className="grid grid-cols-1 gap-2 px-3.5 py-3">
      <div className="flex items-center">
        <Byline author={author}>
          <TimeAgo time={comment.created_at} />
          {comment.edited_at && <span>(edited)</span>}
        </Byline>
        <div className="-my-2 -mr-1.5 flex">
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
          project={project}
          label="Edit comment"
          draftPlace={draftPlace}
          original={comment.body}
          onSend={(body) => editComment(card.ref, comment.id, body)}
          onClose={() => setEditing(false)}
        />
      ) : (
        <Markdown text={comment.body} />
      )}
    </article>
  );
}
