import { queryOptions } from "@tanstack/react-query";
import { queryClient } from "@/api/cache";
import { keys } from "@/api/keys";
import { readUpTo } from "@/api/paging";
import { listCards } from "@/features/cards/api";
import type { LoadedColumn } from "@/features/cards/cache";

const PAGE = 50;

/** Columns whose next fetch adds a page. Any other fetch reads again as many cards as are loaded. */
const wantingMore = new Set<string>();

export function columnQuery(projectKey: string, columnId: string) {
  const queryKey = keys.column(columnId);
  const readPage = (query: { limit: number; cursor?: string }) => listCards(projectKey, { ...query, column: columnId });

  return queryOptions({
    queryKey,
    queryFn: async (): Promise<LoadedColumn> => {
      const { items: loaded = [], next_cursor } = queryClient.getQueryData<LoadedColumn>(queryKey) ?? {};
      const cursor = (wantingMore.delete(columnId) && next_cursor) || undefined;
      const page = await readUpTo(cursor ? PAGE : Math.max(PAGE, loaded.length), readPage, cursor);

      const kept = cursor ? loaded.filter((card) => !page.items.some(({ id }) => id === card.id)) : [];
      return {
        items: [...kept, ...page.items],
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
