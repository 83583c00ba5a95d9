import { type InfiniteData, type Query, QueryClient, type QueryKey } from "@tanstack/react-query";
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

const SHORT_LIST_PAGES = 3;
const REST_PER_PAGE_MS = 1000;

/** Queries that will be fetched again when their fetch, or their rest, is over. */
const awaitingRefresh = new WeakSet<Query>();
const restsUntil = new WeakMap<Query, number>();

/**
 * Fetches again whatever is cached under a key. A burst of calls costs one fetch in flight and one after it.
 * A long list rests between fetches, so that it costs one request a second however often things change.
 */
export function refresh(queryKey: QueryKey): void {
  for (const query of queryClient.getQueryCache().findAll({ queryKey }))
    if (!awaitingRefresh.has(query)) refreshWhenDue(query);
}

function refreshWhenDue(query: Query): void {
  const rest = (restsUntil.get(query) ?? 0) - Date.now();
  awaitingRefresh.add(query);
  if (isFetching(query)) afterFetch(query, () => refreshWhenDue(query));
  else if (rest > 0) {
    // A screen that opens meanwhile fetches it at once.
    query.invalidate();
    setTimeout(() => refreshWhenDue(query), rest);
  } else {
    awaitingRefresh.delete(query);
    const pages = (query.state.data as Partial<InfiniteData<unknown>> | undefined)?.pageParams?.length ?? 0;
    if (pages > SHORT_LIST_PAGES) restsUntil.set(query, Date.now() + pages * REST_PER_PAGE_MS);
    void queryClient.invalidateQueries({ queryKey: query.queryKey, exact: true });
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
