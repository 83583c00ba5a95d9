import { useEffect, useMemo, useState } from "react";
import type { RunBrief } from "@/api/types";
import { useMe } from "@/features/members/api";
import { type Place, samePlace } from "./api";
import type { useMessages } from "./messages";
import { discard, useOutbox } from "./outbox";
import { hasArrived, type Row, type RunRow, rowsOf, withRuns } from "./rows";

export type MessagesQuery = ReturnType<typeof useMessages>;

/** The next page is fetched while this many rows are still to come. */
const ROWS_IN_HAND = 40;

/**
 * The rows of a window, after an empty one that stands for whatever is above them.
 * `justSent` changes each time that this person sends something here.
 */
export function useRows(
  { data, hasNextPage }: MessagesQuery,
  runs: RunBrief[],
  { channel_id, thread_id }: Place,
  firstUnread?: number,
) {
  const myId = useMe().id;
  const outbox = useOutbox();
  const messages = useMemo(() => data?.pages.flatMap((page) => page.items) ?? [], [data]);
  const outgoing = useMemo(
    () => outbox.filter((entry) => entry.author.id === myId && samePlace(entry, { channel_id, thread_id })),
    [outbox, myId, channel_id, thread_id],
  );
  // A message can arrive though its answer was lost.
  useEffect(() => outgoing.filter((entry) => hasArrived(entry, messages)).forEach(discard), [outgoing, messages]);

  const rows = useMemo((): (Row | RunRow | undefined)[] => {
    const isInWindow = firstUnread !== undefined && firstUnread >= (messages[0]?.number ?? 0);
    const written = rowsOf(messages, hasNextPage ? [] : outgoing, isInWindow ? firstUnread : undefined);
    return [undefined, ...withRuns(written, hasNextPage ? [] : runs)];
  }, [messages, outgoing, runs, hasNextPage, firstUnread]);

  const [openedAt] = useState(() => new Date().toISOString());
  return { rows, justSent: outgoing.findLast((entry) => entry.created_at > openedAt)?.client_id };
}

/** Fetches the page that the reader is nearing, given how many rows are out of sight on each side. */
export function useSliding(query: MessagesQuery, hidden: { above: number; below: number } | null): void {
  const { fetchPreviousPage, fetchNextPage } = query;
  const canFetch = hidden !== null && !query.isFetching && !query.isError;
  const needsOlder = canFetch && query.hasPreviousPage && hidden.above < ROWS_IN_HAND;
  const needsNewer = canFetch && query.hasNextPage && hidden.below < ROWS_IN_HAND;
  const pages = query.data?.pages;

  useEffect(() => {
    if (pages && needsOlder) void fetchPreviousPage({ cancelRefetch: false });
    else if (pages && needsNewer) void fetchNextPage({ cancelRefetch: false });
  }, [pages, needsOlder, needsNewer, fetchPreviousPage, fetchNextPage]);
}
