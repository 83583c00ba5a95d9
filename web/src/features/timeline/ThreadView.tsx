import { useState } from "react";
import type { Card, Project } from "@/api/types";
import { useCan, useMe } from "@/features/members/api";
import { hasDraft } from "@/lib/useDraft";
import { postComment } from "./api";
import { CommentView } from "./CommentView";
import { Composer } from "./Composer";
import type { Thread } from "./entries";

export function ThreadView({ project, card, thread }: { project: Project; card: Card; thread: Thread }) {
  const draftPlace = `${useMe().id}.reply.${thread.root.id}`;
  const [replying, setReplying] = useState(() => hasDraft(draftPlace));
  const onReply = useCan("comment") ? () => setReplying(true) : undefined;
  const comments = [thread.root, ...thread.replies];

  return (
    <div className="divide-y rounded-card border bg-card">
      {comments.map((comment) => (
        <CommentView key={comment.id} project={project} card={card} comment={comment} onReply={onReply} />
      ))}
      {replying && (
        <div className="p-2">
          <Composer
            project={project}
            label="Reply"
            placeholder="Write a reply…"
            draftPlace={draftPlace}
            listenerIds={[card.assignee_id, ...comments.map((comment) => comment.author?.id)]}
            onSend={(body) => postComment(card.ref, body, thread.root.id)}
            onClose={() => setReplying(false)}
          />
        </div>
      )}
    </div>
  );
}
