import { useMutation, useQuery } from "@tanstack/react-query";
import { batched } from "@/api/batched";
import { refresh } from "@/api/cache";
import { api, commaSeparated } from "@/api/client";
import { keys } from "@/api/keys";
import { readAll } from "@/api/paging";
import type { Run } from "@/api/types";
import { at, inWorkspace } from "@/api/workspace";
import { Markdown } from "@/features/markdown/Markdown";
import { useMe } from "@/features/members/api";
import { Button } from "@/ui/Button";
import { toastError } from "@/ui/toast";
import { OnlyYou } from "./OnlyYou";

// A list leaves out the runs that the viewer may not open, where asking for one would be refused.
const findRun = batched(
  (ids) =>
    readAll((page) =>
      api.GET("/api/v1/w/{slug}/runs", { params: { path: inWorkspace(), query: { ...page, ids } }, ...commaSeparated }),
    ),
  (run) => run.id,
);

/** Goes under a run's notice, and shows the answer to the one person who was given it. */
export default function PrivateAnswer({ runId }: { runId: string }) {
  const me = useMe();
  const { data: run } = useQuery({ queryKey: [...keys.run(runId), "listed"], queryFn: () => findRun(runId) });
  if (!run || !mayShare(run, me.id)) return null;
  return (
    <section
      aria-label="Private answer"
      className="grid max-w-reading grid-cols-1 gap-2 rounded-card border border-dashed border-line-strong bg-card p-3"
    >
      <OnlyYou>Only you see this here</OnlyYou>
      <Markdown text={run.answer} />
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2 border-t pt-2.5">
        <p className="flex-1 basis-48 text-meta text-muted">{run.reason}</p>
        <ShareButton run={run} />
      </div>
    </section>
  );
}

export function mayShare(run: Run, myId: string): boolean {
  return run.private && !run.redacted && run.requester_id === myId;
}

export function ShareButton({ run: { id } }: { run: Run }) {
  const sharing = useMutation({
    mutationFn: () => api.POST("/api/v1/w/{slug}/runs/{id}/share", at({ id })),
    onSuccess: () => refresh(keys.run(id)),
    onError: toastError,
  });
  return (
    <Button busy={sharing.isPending} onClick={() => sharing.mutate()}>
      Share
    </Button>
  );
}
