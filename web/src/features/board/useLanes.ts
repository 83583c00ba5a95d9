import { useQueries } from "@tanstack/react-query";
import type { Project } from "@/api/types";
import { usePendingEdits } from "@/features/cards/edits";
import { columnQuery } from "./columnQuery";
import { applyEdit, type Lane } from "./lanes";

/** A project's columns with their loaded cards, and with unanswered edits already made. */
export function useLanes(project: Project): Lane[] {
  const queries = useQueries({ queries: project.columns.map((column) => columnQuery(project.key, column.id)) });
  const lanes = project.columns.map((column, index): Lane => {
    const { data, isError, isFetching } = queries[index] ?? {};
    return {
      column,
      cards: data?.items ?? [],
      complete: data?.next_cursor === null,
      status: isFetching ? "loading" : isError ? "failed" : "ready",
    };
  });
  return usePendingEdits().reduce(applyEdit, lanes);
}
