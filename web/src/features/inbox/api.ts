import { queryOptions } from "@tanstack/react-query";
import { refresh } from "@/api/cache";
import { api, bodyOf } from "@/api/client";
import { keys } from "@/api/keys";
import { at, inWorkspace } from "@/api/workspace";
import { toastError } from "@/ui/toast";

/** The number of unread items, and the newest of them. */
export const unreadQuery = queryOptions({
  queryKey: [...keys.inbox, "unread"],
  queryFn: () => listInbox({ unread: true, limit: 20 }),
});

export function listInbox(query: { unread?: boolean; limit?: number; cursor?: string }) {
  return bodyOf(api.GET("/api/v1/w/{slug}/inbox", { params: { path: inWorkspace(), query } }));
}

export function markItem(id: string, read: boolean): void {
  save(api.PATCH("/api/v1/w/{slug}/inbox/{id}", { ...at({ id }), body: { read } }));
}

export function markAllRead(up_to: string): void {
  save(api.POST("/api/v1/w/{slug}/inbox/read", { ...at(), body: { up_to } }));
}

function save(call: Promise<unknown>): void {
  call.then(() => refresh(keys.inbox), toastError);
}
