import { useQuery } from "@tanstack/react-query";
import { api, bodyOf } from "@/api/client";
import { keys } from "@/api/keys";
import { inWorkspace } from "@/api/workspace";

export function listInbox(query: { unread?: boolean; limit?: number; cursor?: string }) {
  return bodyOf(api.GET("/api/v1/w/{slug}/inbox", { params: { path: inWorkspace(), query } }));
}

export function useUnreadCount(): number {
  const query = useQuery({ queryKey: [...keys.inbox, "count"], queryFn: () => listInbox({ unread: true, limit: 1 }) });
  return query.data?.unread ?? 0;
}
