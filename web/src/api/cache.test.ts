import { InfiniteQueryObserver, QueryObserver } from "@tanstack/react-query";
import { afterEach, expect, test, vi } from "vitest";
import { patch, queryClient, refresh, upsert } from "./cache";

const queryKey = ["things"];
afterEach(() => {
  queryClient.clear();
  vi.useRealTimers();
});

/** Watches a query whose fetches the test answers by hand. */
function watch() {
  const answers: ((things: { id: string }[]) => void)[] = [];
  new QueryObserver(queryClient, { queryKey, queryFn: () => new Promise((answer) => answers.push(answer)) }).subscribe(
    () => {},
  );
  return answers;
}

test("upsert replaces an item in place and adds a new one at the end", () => {
  queryClient.setQueryData(queryKey, [{ id: "a" }, { id: "b" }]);
  upsert(queryKey, { id: "a", name: "new" });
  upsert(queryKey, { id: "c" });
  expect(queryClient.getQueryData(queryKey)).toEqual([{ id: "a", name: "new" }, { id: "b" }, { id: "c" }]);
});

test("a change made during a fetch survives that fetch's older answer", async () => {
  const answers = watch();
  upsert(queryKey, { id: "late" });
  answers[0]?.([{ id: "a" }]);
  await vi.waitFor(() => expect(queryClient.getQueryData(queryKey)).toEqual([{ id: "a" }, { id: "late" }]));
});

test("a burst of refreshes during a fetch costs one more fetch", async () => {
  const answers = watch();
  for (let count = 0; count < 5; count++) refresh(queryKey);
  answers[0]?.([]);
  await vi.waitFor(() => expect(answers).toHaveLength(2));
  answers[1]?.([{ id: "fresh" }]);
  await vi.waitFor(() => expect(queryClient.getQueryData(queryKey)).toEqual([{ id: "fresh" }]));
  expect(answers).toHaveLength(2);
});

test("a long list rests between fetches, and still shows the last change", async () => {
  vi.useFakeTimers();
  let version = 0;
  const queryFn = vi.fn(async () => version);
  const pageParams = Array.from({ length: 20 }, (_, index) => index);
  const list = new InfiniteQueryObserver(queryClient, {
    queryKey,
    queryFn,
    initialData: { pageParams, pages: pageParams.map(() => version) },
    initialPageParam: 0,
    getNextPageParam: (_last, pages) => pages.length,
  });
  list.subscribe(() => {});

  while (version < 10) {
    version++;
    refresh(queryKey);
    await vi.advanceTimersByTimeAsync(1000);
  }
  expect(queryFn).toHaveBeenCalledTimes(20);
  await vi.advanceTimersByTimeAsync(60_000);
  expect(queryFn).toHaveBeenCalledTimes(40);
  expect(list.getCurrentResult().data?.pages).toEqual(pageParams.map(() => 10));
});

test("patching an outdated entry leaves it outdated", () => {
  queryClient.setQueryData(queryKey, []);
  refresh(queryKey);
  patch(queryKey, () => [{ id: "a" }]);
  expect(queryClient.getQueryState(queryKey)?.isInvalidated).toBe(true);
});
