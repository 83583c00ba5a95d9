import { useQuery } from "@tanstack/react-query";
import { patch } from "@/api/cache";
import { api, bodyOf } from "@/api/client";
import { keys } from "@/api/keys";
import type { AgentPolicy } from "@/api/types";
import { at } from "@/api/workspace";
import { useMe } from "@/features/members/api";

const path = "/api/v1/w/{slug}/agent-policy";

/** The settings for all agents, which a guest may not read. */
export function usePolicy() {
  const enabled = useMe().role !== "guest";
  return useQuery({ queryKey: keys.agentPolicy, queryFn: () => bodyOf(api.GET(path, at())), enabled });
}

export async function updatePolicy(body: Partial<AgentPolicy>): Promise<void> {
  const saved = await bodyOf(api.PATCH(path, { ...at(), body }));
  patch<AgentPolicy>(keys.agentPolicy, () => saved);
}
