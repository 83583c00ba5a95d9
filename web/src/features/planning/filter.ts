import { create } from "zustand";
import type { CardSummary, Priority } from "@/api/types";

const NOBODY = "none";
const fields = ["assignee_id", "priority", "label", "sprint_id"] as const;
export const sorts = { priority: "Priority", due_on: "Due date", updated: "Last changed", created: "Newest" };

/** What narrows a board or a list. It is kept in the address, under the API's own names. */
export interface Filter {
  assignee_id?: string;
  priority?: Priority;
  label?: string;
  sprint_id?: string;
}

export type ListSearch = Filter & { sort?: keyof typeof sorts };

/** The filter of the board on show. It outlasts the address while a card is open over the board. */
export const useBoardFilter = create<Filter>(() => ({}));

export function readFilter(search: object): Filter {
  const values = search as Record<string, unknown>;
  // The router reads a label such as 2027 as a number.
  return Object.fromEntries(
    fields.filter((field) => values[field] != null).map((field) => [field, `${values[field]}`]),
  );
}

export function readListSearch(search: Record<string, unknown>): ListSearch {
  const sort = (Object.keys(sorts) as (keyof typeof sorts)[]).find((known) => known === search.sort);
  return { ...readFilter(search), ...(sort && { sort }) };
}

export function isNarrowed(filter: Filter): boolean {
  return fields.some((field) => filter[field]);
}

export function matches(card: CardSummary, { assignee_id, priority, label, sprint_id }: Filter): boolean {
  return (
    (!assignee_id || assignee_id === (card.assignee_id ?? NOBODY)) &&
    (!sprint_id || sprint_id === (card.sprint_id ?? NOBODY)) &&
    (!priority || priority === card.priority) &&
    (!label || card.labels.includes(label))
  );
}
