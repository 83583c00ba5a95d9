import { lazy, Suspense } from "react";
import type { Comment } from "@/api/types";
import { useMe } from "@/features/members/api";
import { Receipts } from "./Receipts";

const PrivateAnswer = lazy(() => import("./PrivateAnswer"));
const RunActions = lazy(() => import("./RunActions"));

/** What agents add under a message or comment: a run's actions, its private answer, or the writer's receipts. */
export function PostFooter({ post }: { post: Pick<Comment, "id" | "author" | "body" | "run_id" | "created_at"> }) {
  const me = useMe();
  const { author, run_id } = post;
  if (author?.id === me.id) return <Receipts post={post} />;
  if (!run_id) return null;
  return (
    <Suspense>
      {!author?.id && <PrivateAnswer runId={run_id} />}
      <RunActions runId={run_id} />
    </Suspense>
  );
}
