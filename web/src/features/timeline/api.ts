import { queryOptions } from "@tanstack/react-query";
import { upsert } from "@/api/cache";
import { api, bodyOf } from "@/api/client";
import { keys } from "@/api/keys";
import { readAll } from "@/api/paging";
import type { Card, Comment, Project } from "@/api/types";
import { at, inWorkspace } from "@/api/workspace";
import { setCommentReaction } from "@/features/cards/reactions";
import { attachToCard } from "@/features/files/attachToCard";
import { useCan } from "@/features/members/api";
import { useProjectMembers } from "@/features/projects/api";
import type { Discussion } from "./discussion";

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

export function useCardDiscussion(project: Project, card: Card): Discussion {
  const { ref, assignee_id } = card;
  const canComment = useCan("comment");
  return {
    place: { card_ref: ref },
    mentionable: useProjectMembers(project).inside,
    canComment,
    listenerIds: [assignee_id],
    attach: (file) => attachToCard(card, file),
    post: (body, parentId) => postComment(ref, body, parentId),
    edit: (id, body) => editComment(ref, id, body),
    remove: (id) => deleteComment(ref, id),
    react: canComment ? (id, emoji, given) => setCommentReaction(ref, id, emoji, given) : undefined,
  };
}

function postComment(ref: string, body: string, parent_id?: string) {
  return store(api.POST("/api/v1/w/{slug}/cards/{ref}/comments", { ...at({ ref }), body: { body, parent_id } }));
}

function editComment(ref: string, id: string, body: string) {
  return store(api.PATCH("/api/v1/w/{slug}/cards/{ref}/comments/{id}", { ...at({ ref, id }), body: { body } }));
}

function deleteComment(ref: string, id: string) {
  return store(api.DELETE("/api/v1/w/{slug}/cards/{ref}/comments/{id}", at({ ref, id })));
}

async function store(call: Promise<{ data?: Comment }>): Promise<Comment> {
  const comment = await bodyOf(call);
  return upsert(keys.comments(comment.card_id), comment);
}
