import { type Query, QueryClient, type QueryKey } from "@tanstack/react-query";
import { ApiError } from "./problem";

export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      // Events keep the cache current, so nothing goes stale by itself.
      staleTime: Number.POSITIVE_INFINITY,
      retry: (failures, error) => failures < 2 && !isRefusal(error),
      // A self-hosted server is often within reach when the internet is not.
      networkMode: "always",
    },
    mutations: { networkMode: "always", gcTime: 0 },
  },
});

/**
 * Changes whatever is cached under a key. A fetch in flight may have been answered before the change
 * happened, so the change is made again when it lands: `change` must be harmless to repeat.
 */
export function patch<Data>(queryKey: QueryKey, change: (data: Data, key: QueryKey) => Data): void {
  for (const query of queryClient.getQueryCache().findAll({ queryKey })) {
    const apply = () => {
      const { data, isInvalidated } = query.state;
      if (data === undefined) return;
      queryClient.setQueryData(query.queryKey, change(data as Data, query.queryKey));
      // Setting data would otherwise pass an outdated entry off as fresh.
      if (isInvalidated) query.invalidate();
    };
    apply();
    if (isFetching(query)) afterFetch(query, apply);
  }
}

const awaitingRefresh = new WeakSet<Query>();

/** Fetches again whatever is cached under a key. A burst of calls costs one fetch in flight and one after it. */
export function refresh(queryKey: QueryKey): void {
  for (const query of queryClient.getQueryCache().findAll({ queryKey })) {
    const invalidate = () => {
      awaitingRefresh.delete(query);
      void queryClient.invalidateQueries({ queryKey: query.queryKey, exact: true });
    };
    if (!isFetching(query)) invalidate();
    else if (!awaitingRefresh.has(query)) {
      awaitingRefresh.add(query);
      afterFetch(query, invalidate);
    }
  }
}

/** Puts an item into a cached list, in place of the one with its id or else at the end. */
export function upsert<Item extends { id: string }>(queryKey: QueryKey, item: Item): Item {
  patch<Item[]>(queryKey, (items) =>
    items.some(({ id }) => id === item.id) ? items.map((old) => (old.id === item.id ? item : old)) : [...items, item],
  );
  return item;
}

function isFetching(query: Query): boolean {
  return query.state.fetchStatus === "fetching";
}

function afterFetch(query: Query, then: () => void): void {
  const unsubscribe = queryClient.getQueryCache().subscribe((event) => {
    if (event.query !== query || (event.type !== "removed" && isFetching(query))) return;
    unsubscribe();
    queueMicrotask(then);
  });
}

function isRefusal(error: Error): boolean {
  return error instanceof ApiError && error.status >= 400 && error.status < 500;
}
