import type { Card, CardSummary, Column } from "@/api/types";

export const todo: Column = { id: "todo", name: "Todo", category: "todo", card_count: 0 };
export const review: Column = { id: "review", name: "Review", category: "review", card_count: 0 };
export const done: Column = { id: "done", name: "Done", category: "done", card_count: 0 };

/** A card in Todo whose reference and rank follow from its letter. */
export function card(letter: string, fields: Partial<Card> = {}): CardSummary {
  return {
    id: letter,
    ref: letter.toUpperCase(),
    project_key: "WEB",
    title: letter,
    column: todo,
    rank: letter,
    priority: "none",
    assignee_id: null,
    assigned_by_id: null,
    labels: [],
    due_on: null,
    estimate: 0,
    sprint_id: null,
    parent: null,
    blockers: [],
    blocked: false,
    archived: false,
    description_version: 1,
    created_by_id: "maya",
    created_at: second(0),
    updated_at: second(0),
    ...fields,
  };
}

export function second(count: number): string {
  return new Date(count * 1000).toISOString();
}

export function letters(cards: CardSummary[] = []): string {
  return cards.map(({ id }) => id).join("");
}
