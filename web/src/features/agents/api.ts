import { queryOptions, useQuery, useSuspenseQuery } from "@tanstack/react-query";
import { refresh, upsert } from "@/api/cache";
import { api, bodyOf } from "@/api/client";
import { keys } from "@/api/keys";
import { readAll } from "@/api/paging";
import type { Agent, AgentChanges, NewAgent } from "@/api/types";
import { at, inWorkspace } from "@/api/workspace";

export const agentsQuery = queryOptions({
  queryKey: keys.agents,
  queryFn: () => readAll((query) => api.GET("/api/v1/w/{slug}/agents", { params: { path: inWorkspace(), query } })),
});

export function useAgents(): Agent[] {
  return useSuspenseQuery(agentsQuery).data;
}

export function useAgent(id: string): Agent | undefined {
  return useQuery({ ...agentsQuery, select: (agents) => agents.find((agent) => agent.id === id) }).data;
}

export function createAgent(body: NewAgent) {
  return store(api.POST("/api/v1/w/{slug}/agents", { ...at(), body }));
}

export function updateAgent(id: string, body: AgentChanges) {
  return store(api.PATCH("/api/v1/w/{slug}/agents/{id}", { ...at({ id }), body }));
}

async function store(call: Promise<{ data?: Agent }>): Promise<Agent> {
  const agent = await bodyOf(call);
  refresh(keys.members);
  return upsert(keys.agents, agent);
}
