import { useState } from "react";
import { useMe } from "@/features/members/api";
import { useOpenRuns } from "@/features/runs/api";
import { hasDraft } from "@/lib/useDraft";
import { CommentView } from "./CommentView";
import { Composer } from "./Composer";
import type { Discussion } from "./discussion";
import type { Thread } from "./entries";
import { LiveAnswer } from "./LiveAnswer";

export function ThreadView({ discussion, thread }: { discussion: Discussion; thread: Thread }) {
  const draftPlace = `${useMe().id}.reply.${thread.root.id}`;
  const [replying, setReplying] = useState(() => hasDraft(draftPlace));
  const onReply = discussion.canComment ? () => setReplying(true) : undefined;
  const comments = [thread.root, ...thread.replies];
  const runs = useOpenRuns(({ thread_id }) => thread_id === thread.root.id);

  return (
    <div className="divide-y rounded-card border bg-card">
      {comments.map((comment) => (
        <CommentView key={comment.id} discussion={discussion} comment={comment} onReply={onReply} />
      ))}
      {runs.map((run) => (
        <LiveAnswer key={run.id} run={run} />
      ))}
      {replying && (
        <div className="p-2">
          <Composer
            discussion={discussion}
            label="Reply"
            placeholder="Write a reply…"
            draftPlace={draftPlace}
            thread={thread}
            onSend={(body) => discussion.post(body, thread.root.id)}
            onClose={() => setReplying(false)}
          />
        </div>
      )}
    </div>
  );
}
