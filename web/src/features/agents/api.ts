import { queryOptions, useQuery, useSuspenseQuery } from "@tanstack/react-query";
import { refresh, upsert } from "@/api/cache";
import { api, bodyOf } from "@/api/client";
import { keys } from "@/api/keys";
import { readAll } from "@/api/paging";
import type { Agent, AgentChanges, NewAgent } from "@/api/types";
import { at, inWorkspace } from "@/api/workspace";
import { useMe } from "@/features/members/api";
import { toast } from "@/ui/toast";

/** Holds the deactivated too, since what they wrote still names their model. */
export const agentsQuery = queryOptions({
  queryKey: keys.agents,
  queryFn: async () => (await Promise.all([readAgents(false), readAgents(true)])).flat(),
});

function readAgents(deactivated: boolean): Promise<Agent[]> {
  return readAll((paging) =>
    api.GET("/api/v1/w/{slug}/agents", { params: { path: inWorkspace(), query: { ...paging, deactivated } } }),
  );
}

export function useAgents({ deactivated = false } = {}): Agent[] {
  return useSuspenseQuery(agentsQuery).data.filter((agent) => agent.deactivated === deactivated);
}

export function useAgent(id: string): Agent | undefined {
  return useQuery({ ...agentsQuery, select: (agents) => agents.find((agent) => agent.id === id) }).data;
}

/** A Reader may give work only to an agent that cannot change anything either. */
export function useTakesWorkFromMe(agent: Agent): boolean {
  const { role } = useMe();
  return !agent.deactivated && role !== "guest" && (role !== "reader" || agent.role === "reader");
}

export function createAgent(body: NewAgent) {
  return store(api.POST("/api/v1/w/{slug}/agents", { ...at(), body }));
}

export async function saveSettings(agent: Agent, changes: AgentChanges): Promise<void> {
  const saved = await updateAgent(agent.id, changes);
  toast(`Saved ${saved.name}`);
}

export function updateAgent(id: string, body: AgentChanges) {
  return store(api.PATCH("/api/v1/w/{slug}/agents/{id}", { ...at({ id }), body }));
}

async function store(call: Promise<{ data?: Agent }>): Promise<Agent> {
  const agent = await bodyOf(call);
  refresh(keys.members);
  return upsert(keys.agents, agent);
}
