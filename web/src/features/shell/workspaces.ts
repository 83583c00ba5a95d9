import { useQuery } from "@tanstack/react-query";
import { api, bodyOf } from "@/api/client";
import { useMe } from "@/features/members/api";

/** The person's other workspaces. Open one with a full load, which leaves nothing of this one in memory. */
export function useOtherWorkspaces() {
  const { workspace } = useMe();
  const account = useQuery({ queryKey: ["account"], queryFn: () => bodyOf(api.GET("/api/v1/account")) });
  return (account.data?.workspaces ?? [])
    .filter(({ id }) => id !== workspace.id)
    .map(({ id, name, slug }) => ({ id, name, open: () => location.assign(`/w/${slug}`) }));
}
