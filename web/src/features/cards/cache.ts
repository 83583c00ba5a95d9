import type { InfiniteData } from "@tanstack/react-query";
import { patch, queryClient } from "@/api/cache";
import { keys } from "@/api/keys";
import type { Card, CardSummary, Page } from "@/api/types";
import { matches, useBoardFilter } from "@/features/planning/filter";

/** The cards of a column that have been loaded, from its top down. */
export interface LoadedColumn extends Page<CardSummary> {
  /** The rank at which `next_cursor` goes on. Cards beyond it are left for a later page. */
  lastRank: string;
  /** How many of its cards the board's filter let through when it was read. */
  total?: number;
}

/** Puts a card wherever it belongs in the cache, unless the cache already knows something newer. */
export function storeCard(card: CardSummary | Card, source: "event" | "answer"): void {
  if ("description" in card) storeDescription(card);

  // Events come in order, but an answer can be overtaken by the events that follow it.
  const lead = Date.parse(card.updated_at) - newestUpdate(card);
  if (lead < 0 || (lead === 0 && source === "answer")) return;

  patch<LoadedColumn>(keys.columns, (column, [, columnId]) =>
    placeCard(column, card, card.column.id === columnId && matches(card, useBoardFilter.getState())),
  );
  patch<InfiniteData<Page<CardSummary>>>(keys.foundCards, (found) => ({
    ...found,
    pages: found.pages.map((page) => replaceCard(page, card)),
  }));
  // The version stays with its text, or a stale save would pass for a fresh one.
  patch<Card>(keys.card(card.ref), ({ description, description_version, reactions }) => ({
    ...card,
    reactions,
    description,
    description_version,
  }));
}

function storeDescription({ ref, description, description_version }: Card): void {
  patch<Card>(keys.card(ref), (old) =>
    description_version > old.description_version ? { ...old, description, description_version } : old,
  );
}

function placeCard(column: LoadedColumn, card: CardSummary, isItsColumn: boolean): LoadedColumn {
  const others = column.items.filter(({ id }) => id !== card.id);
  const belongs = isItsColumn && !card.archived && (!column.next_cursor || card.rank <= column.lastRank);
  if (!belongs) return others.length === column.items.length ? column : { ...column, items: others };

  const index = others.findLastIndex(({ rank }) => rank <= card.rank) + 1;
  return { ...column, items: others.toSpliced(index, 0, card) };
}

/** Only the server knows a card's place in a sorted list, so it stays put until the list is read again. */
function replaceCard(page: Page<CardSummary>, card: CardSummary): Page<CardSummary> {
  const index = page.items.findIndex(
    ({ id, updated_at }) => id === card.id && Date.parse(updated_at) <= Date.parse(card.updated_at),
  );
  return index < 0 ? page : { ...page, items: page.items.with(index, card) };
}

function newestUpdate({ id, ref }: CardSummary): number {
  const copies = queryClient
    .getQueriesData<LoadedColumn>({ queryKey: keys.columns })
    .map(([, column]) => column?.items.find((card) => card.id === id))
    .concat(queryClient.getQueryData<Card>(keys.card(ref)));
  return Math.max(...copies.map((copy) => (copy ? Date.parse(copy.updated_at) : 0)));
}

/** The reference of the card just above this one: null at the top, or when its place is not known. */
export function cardAbove(card: CardSummary): string | null {
  const cards = queryClient.getQueryData<LoadedColumn>(keys.column(card.column.id))?.items ?? [];
  return cards[cards.findIndex(({ id }) => id === card.id) - 1]?.ref ?? null;
}
