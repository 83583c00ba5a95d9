import { useState } from "react";
import { useMe } from "@/features/members/api";
import { hasDraft } from "@/lib/useDraft";
import { CommentView } from "./CommentView";
import { Composer } from "./Composer";
import type { Discussion } from "./discussion";
import type { Thread } from "./entries";

export function ThreadView({ discussion, thread }: { discussion: Discussion; thread: Thread }) {
  const draftPlace = `${useMe().id}.reply.${thread.root.id}`;
  const [replying, setReplying] = useState(() => hasDraft(draftPlace));
  const onReply = discussion.canComment ? () => setReplying(true) : undefined;
  const comments = [thread.root, ...thread.replies];

  return (
    <div className="divide-y rounded-card border bg-card">
      {comments.map((comment) => (
        <CommentView key={comment.id} discussion={discussion} comment={comment} onReply={onReply} />
      ))}
      {replying && (
        <div className="p-2">
          <Composer
            discussion={discussion}
            label="Reply"
            placeholder="Write a reply…"
            draftPlace={draftPlace}
            listenerIds={discussion.listenerIds?.concat(comments.map((comment) => comment.author?.id))}
            onSend={(body) => discussion.post(body, thread.root.id)}
            onClose={() => setReplying(false)}
          />
        </div>
      )}
    </div>
  );
}
