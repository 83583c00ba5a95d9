import { queryOptions } from "@tanstack/react-query";
import { queryClient } from "@/api/cache";
import { keys } from "@/api/keys";
import { readUpTo } from "@/api/paging";
import { listCards } from "@/features/cards/api";
import type { LoadedColumn } from "@/features/cards/cache";
import { type Filter, useBoardFilter } from "@/features/planning/filter";

const PAGE = 50;

/** Columns whose next fetch adds a page. Any other fetch reads again as many cards as are loaded. */
const wantingMore = new Set<string>();

export function columnQuery(projectKey: string, columnId: string) {
  const queryKey = keys.column(columnId);

  return queryOptions({
    queryKey,
    queryFn: async (): Promise<LoadedColumn> => {
      let total: number | undefined;
      const readPage = async (query: { limit: number; cursor?: string }) => {
        const answer = await listCards(projectKey, { ...useBoardFilter.getState(), ...query, column: columnId });
        total = answer.data?.total;
        return answer;
      };
      const { items: loaded = [], next_cursor } = queryClient.getQueryData<LoadedColumn>(queryKey) ?? {};
      const cursor = (wantingMore.delete(columnId) && next_cursor) || undefined;
      const page = await readUpTo(cursor ? PAGE : Math.max(PAGE, loaded.length), readPage, cursor);

      const kept = cursor ? loaded.filter((card) => !page.items.some(({ id }) => id === card.id)) : [];
      return {
        items: [...kept, ...page.items],
        total,
        next_cursor: page.next_cursor,
        lastRank: page.items.at(-1)?.rank ?? "",
      };
    },
  });
}

export function loadMoreCards(columnId: string): void {
  const queryKey = keys.column(columnId);
  if (queryClient.isFetching({ queryKey })) return;
  wantingMore.add(columnId);
  void queryClient.refetchQueries({ queryKey });
}

/** Columns are cached under one filter at a time, so another one starts them afresh. */
export function narrowBoard(filter: Filter): void {
  if (JSON.stringify(filter) === JSON.stringify(useBoardFilter.getState())) return;
  useBoardFilter.setState(filter, true);
  void queryClient.resetQueries({ queryKey: keys.columns });
}
