import { queryOptions, useQuery } from "@tanstack/react-query";
import { queryClient, refresh } from "@/api/cache";
import { api, bodyOf } from "@/api/client";
import { keys } from "@/api/keys";
import { readAll } from "@/api/paging";
import type { RunBrief, RunDetail, Step, Work } from "@/api/types";
import { at, inWorkspace } from "@/api/workspace";
import { useAgent } from "@/features/agents/api";
import { useMe } from "@/features/members/api";
import { oversees } from "@/features/members/roles";

/** A run with its steps. Finished steps never change, so only those after them are fetched again. */
export function runQuery(id: string) {
  const read = (after_step?: number) =>
    bodyOf(api.GET("/api/v1/w/{slug}/runs/{id}", { params: { path: inWorkspace({ id }), query: { after_step } } }));
  return queryOptions({
    queryKey: keys.run(id),
    queryFn: async (): Promise<RunDetail> => {
      const known = queryClient.getQueryData<RunDetail>(keys.run(id));
      const settled = settledSteps(known?.steps ?? []);
      const run = await read(settled.at(-1)?.number);
      if (known && known.redacted !== run.redacted) return read();
      return { ...run, steps: [...settled, ...run.steps] };
    },
  });
}

function settledSteps(steps: Step[]): Step[] {
  const firstOpen = steps.findIndex(isOpen);
  return firstOpen < 0 ? steps : steps.slice(0, firstOpen);
}

export function isOpen({ state }: Step): boolean {
  return state === "running" || state === "waiting";
}

const openRunsQuery = queryOptions({
  queryKey: keys.openRuns,
  queryFn: () => readAll((query) => api.GET("/api/v1/w/{slug}/open-runs", { params: { path: inWorkspace(), query } })),
});

const NO_RUNS: RunBrief[] = [];

/** Some of the runs that have not ended, in the places that this person reads. */
export function useOpenRuns(isWanted: (run: RunBrief) => boolean): RunBrief[] {
  return useQuery({ ...openRunsQuery, select: (all) => all.filter(isWanted) }).data ?? NO_RUNS;
}

const workQuery = queryOptions({
  queryKey: keys.work,
  queryFn: () => readAll((query) => api.GET("/api/v1/w/{slug}/work", { params: { path: inWorkspace(), query } })),
});

/** What an agent is doing with a card right now, if any is. */
export function useWorkOn(cardId: string): Work | undefined {
  return useQuery({ ...workQuery, select: (all) => all.find((work) => work.card_id === cardId) }).data;
}

/** Everyone in a place sees that a run happens there; fewer may open or stop the run. */
export function useCanOpenRun(run: RunBrief): boolean {
  const me = useMe();
  const agent = useAgent(run.agent_id);
  return oversees(me) || me.id === run.requester_id || me.id === agent?.accountable_id;
}

export async function stopRun(id: string): Promise<void> {
  await api.POST("/api/v1/w/{slug}/runs/{id}/cancel", at({ id }));
  refresh(keys.run(id));
}

export function startRun(agentId: string, goal: string) {
  return bodyOf(api.POST("/api/v1/w/{slug}/agents/{id}/runs", { ...at({ id: agentId }), body: { goal } }));
}
