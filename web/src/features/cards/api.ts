import { queryOptions } from "@tanstack/react-query";
import { api, bodyOf } from "@/api/client";
import { keys } from "@/api/keys";
import type { Card, CardPatch } from "@/api/types";
import { at, inWorkspace } from "@/api/workspace";
import type { Filter } from "@/features/planning/filter";
import { storeCard } from "./cache";

export function cardQuery(ref: string) {
  return queryOptions({
    queryKey: keys.card(ref),
    queryFn: () => bodyOf(api.GET("/api/v1/w/{slug}/cards/{ref}", at({ ref }))),
  });
}

export function projectKeyOf(ref: string): string {
  return ref.replace(/-\d+$/, "").toUpperCase();
}

export function listCards(
  key: string,
  query: Filter & { column?: string; archived?: boolean; limit?: number; cursor?: string },
) {
  return api.GET("/api/v1/w/{slug}/projects/{key}/cards", { params: { path: inWorkspace({ key }), query } });
}

export function createCard(key: string, body: { title: string; column: string }): Promise<Card> {
  return inTurn(() => api.POST("/api/v1/w/{slug}/projects/{key}/cards", { ...at({ key }), body }));
}

export function patchCard(ref: string, body: CardPatch): Promise<Card> {
  return inTurn(() => api.PATCH("/api/v1/w/{slug}/cards/{ref}", { ...at({ ref }), body }));
}

let lastWrite: Promise<unknown> = Promise.resolve();

/** Sends writes one after another, so that quick edits reach the server in the order they were made. */
function inTurn(write: () => Promise<{ data?: Card }>): Promise<Card> {
  const written = lastWrite.then(async () => {
    const card = await bodyOf(write());
    storeCard(card, "answer");
    return card;
  });
  lastWrite = written.catch(() => {});
  return written;
}
