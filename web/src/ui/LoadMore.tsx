import type { UseInfiniteQueryResult } from "@tanstack/react-query";
import { Button } from "./Button";

/** Options that make an infinite query follow a list's cursors. */
export const pageByPage = {
  initialPageParam: undefined as string | undefined,
  getNextPageParam: <Last extends { next_cursor: string | null }>(last: Last) => last.next_cursor,
};

export function LoadMore({ query }: { query: UseInfiniteQueryResult }) {
  if (!query.hasNextPage) return null;
  return (
    <Button className="justify-self-center" busy={query.isFetchingNextPage} onClick={() => query.fetchNextPage()}>
      Show more
    </Button>
  );
}
