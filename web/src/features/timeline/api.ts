import { queryOptions } from "@tanstack/react-query";
import { upsert } from "@/api/cache";
import { api, bodyOf } from "@/api/client";
import { keys } from "@/api/keys";
import { readAll } from "@/api/paging";
import type { Card, Comment } from "@/api/types";
import { at, inWorkspace } from "@/api/workspace";

export function timelineQueries({ id, ref }: Card) {
  const path = inWorkspace({ ref });
  return [
    queryOptions({
      queryKey: keys.comments(id),
      queryFn: () => readAll((query) => api.GET("/api/v1/w/{slug}/cards/{ref}/comments", { params: { path, query } })),
    }),
    queryOptions({
      queryKey: keys.activity(id),
      queryFn: () => readAll((query) => api.GET("/api/v1/w/{slug}/cards/{ref}/activity", { params: { path, query } })),
    }),
    queryOptions({
      queryKey: keys.cardRuns(id),
      queryFn: () => readAll((query) => api.GET("/api/v1/w/{slug}/cards/{ref}/runs", { params: { path, query } })),
    }),
  ] as const;
}

export function postComment(ref: string, body: string, parent_id?: string) {
  return store(api.POST("/api/v1/w/{slug}/cards/{ref}/comments", { ...at({ ref }), body: { body, parent_id } }));
}

export function editComment(ref: string, id: string, body: string) {
  return store(api.PATCH("/api/v1/w/{slug}/cards/{ref}/comments/{id}", { ...at({ ref, id }), body: { body } }));
}

export function deleteComment(ref: string, id: string) {
  return store(api.DELETE("/api/v1/w/{slug}/cards/{ref}/comments/{id}", at({ ref, id })));
}

async function store(call: Promise<{ data?: Comment }>): Promise<Comment> {
  const comment = await bodyOf(call);
  return upsert(keys.comments(comment.card_id), comment);
}
