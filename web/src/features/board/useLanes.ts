import { useQueries } from "@tanstack/react-query";
import type { Project } from "@/api/types";
import { usePendingEdits } from "@/features/cards/edits";
import { isNarrowed, useBoardFilter } from "@/features/planning/filter";
import { columnQuery } from "./columnQuery";
import { applyEdit, type Lane } from "./lanes";

/** A project's columns with their loaded cards, and with unanswered edits already made. */
export function useLanes(project: Project): Lane[] {
  const queries = useQueries({ queries: project.columns.map((column) => columnQuery(project.key, column.id)) });
  const narrowed = useBoardFilter(isNarrowed);
  const lanes = project.columns.map((column, index): Lane => {
    const { data, isError, isFetching } = queries[index] ?? {};
    return {
      column: narrowed ? { ...column, card_count: data?.total ?? 0 } : column,
      cards: data?.items ?? [],
      complete: data?.next_cursor === null,
      status: isFetching ? "loading" : isError ? "failed" : "ready",
    };
  });
  return usePendingEdits().reduce(applyEdit, lanes);
}
