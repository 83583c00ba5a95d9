import { refresh } from "@/api/cache";
import { keys } from "@/api/keys";
import type { CardSummary, Priority, Project } from "@/api/types";
import { loadMoreCards } from "@/features/board/columnQuery";
import { countOf } from "@/features/board/lanes";
import { useLanes } from "@/features/board/useLanes";
import { CategoryIcon } from "@/features/cards/CategoryIcon";
import { moveCard, setPriority, usePendingEdits, withEdits } from "@/features/cards/edits";
import { PriorityIcon, priorityLabels } from "@/features/cards/PriorityIcon";
import { type CardQuery, useFoundCards } from "@/features/planning/api";
import type { Group } from "./rows";

const PAGE = 100;

/** The board's own columns, one below the other. */
export function useColumnGroups(project: Project): Group[] {
  return useLanes(project).map((lane) => {
    const { column } = lane;
    return {
      ...lane,
      id: column.id,
      heading: { label: column.name, icon: <CategoryIcon category={column.category} /> },
      count: countOf(lane),
      ranked: true,
      loadMore: () => loadMoreCards(column.id),
      retry: () => refresh(keys.column(column.id)),
      receive: (card, after) => moveCard(card, { column, after }),
    };
  });
}

/** A card whose priority has just changed shows in its new group before the groups are read again. */
export function usePriorityGroups(query: CardQuery): Group[] {
  const groups = [
    usePriorityGroup(query, "urgent"),
    usePriorityGroup(query, "high"),
    usePriorityGroup(query, "medium"),
    usePriorityGroup(query, "low"),
    usePriorityGroup(query, "none"),
  ].filter((group) => group !== undefined);
  const edits = usePendingEdits();
  const loaded = newestOfEach(groups.flatMap((group) => group.cards));
  const edited = edits.length > 0 ? loaded.map((card) => withEdits(card, edits)) : loaded;

  return groups.map((group) => {
    // The server orders cards of one priority by id.
    const cards = edited.filter(({ priority }) => priority === group.id).sort((a, b) => (a.id < b.id ? -1 : 1));
    return { ...group, cards, count: group.count + cards.length - group.cards.length };
  });
}

function usePriorityGroup(query: CardQuery, priority: Priority): Group | undefined {
  const isShown = (query.priority ?? priority) === priority;
  const group = useFoundGroup({ ...query, priority }, isShown);
  if (!isShown) return undefined;
  return {
    ...group,
    id: priority,
    heading: { label: priorityLabels[priority], icon: <PriorityIcon priority={priority} /> },
    receive: (card) => setPriority(card, priority),
  };
}

export function useFoundGroup(query: CardQuery, enabled = true): Group {
  const { found, cards, total = 0 } = useFoundCards({ ...query, limit: PAGE }, enabled);
  return {
    id: "found",
    // A long list may not be read again for a while.
    cards: newestOfEach(cards).filter(({ archived }) => !archived),
    count: total,
    complete: Boolean(found.data) && !found.hasNextPage,
    status: found.isFetching ? "loading" : found.isError ? "failed" : "ready",
    loadMore: () => void found.fetchNextPage({ cancelRefetch: false }),
    retry: () => void found.refetch(),
  };
}

/** A card that changes between two reads can be in both. */
function newestOfEach(cards: CardSummary[]): CardSummary[] {
  const byId = new Map<string, CardSummary>();
  for (const card of cards) {
    const other = byId.get(card.id);
    if (!other || Date.parse(card.updated_at) > Date.parse(other.updated_at)) byId.set(card.id, card);
  }
  return [...byId.values()];
}
