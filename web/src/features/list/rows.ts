import type { ReactNode } from "react";
import type { CardSummary } from "@/api/types";
import type { Lane } from "@/features/board/lanes";

/** A stretch of the list that loads by itself: a column, a priority, or all the cards. */
export interface Group extends Omit<Lane, "column"> {
  id: string;
  heading?: { label: string; icon: ReactNode };
  /** How many cards it has, loaded or not. */
  count: number;
  loadMore: () => void;
  retry: () => void;
  /** Takes a card that is dropped below the card `after`, or at the top. */
  receive?: (card: CardSummary, after: string | null) => void;
  /** Whether people choose the order of its cards. */
  ranked?: boolean;
}

export type Row = { key: string; group: Group } & (
  | { kind: "heading" | "more"; card?: undefined }
  | { kind: "card"; card: CardSummary }
);

export function rowsOf(groups: Group[], foldedIds: string[]): Row[] {
  return groups.flatMap((group) => {
    const heading: Row[] = group.heading ? [{ kind: "heading", key: group.id, group }] : [];
    if (foldedIds.includes(group.id)) return heading;
    const cards = group.cards.map((card): Row => ({ kind: "card", key: card.id, group, card }));
    // Its key changes with each page, or the view would hold on to it and load page after page.
    const more: Row[] = group.complete ? [] : [{ kind: "more", key: `${group.id}+${cards.length}`, group }];
    return heading.concat(cards, more);
  });
}

/** Whether a card can be dropped just below a row. Dropped below itself, it stays where it is. */
export function takesDrop({ kind, group }: Row): boolean {
  return Boolean(group.receive) && (kind === "heading" || (kind === "card" && Boolean(group.ranked)));
}

/** The row that takes a drop at a depth, counted in rows. All of a heading means the top of its group. */
export function targetAt(rows: Row[], depth: number): Row | undefined {
  const isPassed = (row: Row, index: number) => index + (row.kind === "heading" ? 0 : 0.5) <= depth;
  return rows.findLast((row, index) => isPassed(row, index) && takesDrop(row)) ?? rows.find(takesDrop);
}

/** The row that an arrow key takes a carried card to. */
export function targetToward(rows: Row[], card: CardSummary, from: Row, step: 1 | -1): Row | undefined {
  const targets = rows.filter((row) => takesDrop(row) && row.card?.id !== card.id);
  return targets[targets.indexOf(from) + step];
}

/** The row that a card would be dropped below to stay where it is. */
export function targetAbove(rows: Row[], card: CardSummary): Row | undefined {
  const own = rows.findIndex((row) => row.key === card.id);
  return rows.findLast((row, index) => index < own && takesDrop(row));
}
