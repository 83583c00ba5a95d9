import { queryOptions } from "@tanstack/react-query";
import { refresh } from "@/api/cache";
import { api } from "@/api/client";
import { keys } from "@/api/keys";
import { readAll } from "@/api/paging";
import { at, inWorkspace } from "@/api/workspace";

/** The changes that this person may decide on. */
export const approvalsQuery = queryOptions({
  queryKey: [...keys.waits, "approvals"],
  queryFn: () => readAll((query) => api.GET("/api/v1/w/{slug}/approvals", { params: { path: inWorkspace(), query } })),
});

/** The questions that were put to this person. */
export const questionsQuery = queryOptions({
  queryKey: [...keys.waits, "questions"],
  queryFn: () => readAll((query) => api.GET("/api/v1/w/{slug}/questions", { params: { path: inWorkspace(), query } })),
});

export function decide(id: string, verdict: "approve" | "reject") {
  return endWait(api.POST(`/api/v1/w/{slug}/approvals/{id}/${verdict}`, at({ id })));
}

export function sendBack(id: string, guidance: string) {
  return endWait(api.POST("/api/v1/w/{slug}/approvals/{id}/return", { ...at({ id }), body: { guidance } }));
}

export function answerQuestion(id: string, answer: string) {
  return endWait(api.POST("/api/v1/w/{slug}/questions/{id}/answer", { ...at({ id }), body: { answer } }));
}

/** A refusal can mean that someone else decided first, so the lists are read again either way. */
function endWait(call: Promise<unknown>) {
  return call.finally(() => refresh(keys.waits));
}
