import { useVirtualizer } from "@tanstack/react-virtual";
import { ArrowDown } from "lucide-react";
import {
  type ReactNode,
  type RefObject,
  useCallback,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import type { RunBrief } from "@/api/types";
import { Button } from "@/ui/Button";
import type { Place } from "./api";
import { Divider } from "./Divider";
import { LiveMessage } from "./LiveMessage";
import { MessageView } from "./MessageView";
import { OutgoingView } from "./OutgoingView";
import { isSent, type Row, type RunRow } from "./rows";
import type { Reading } from "./useReading";
import { type MessagesQuery, useRows, useSliding } from "./useWindow";
import { dayLabel } from "./wording";

export interface MessageListProps {
  query: MessagesQuery;
  runs: RunBrief[];
  place: Place;
  isDirect: boolean;
  around: string;
  linkedId?: string;
  reading?: Reading;
  opening: ReactNode;
  onJumpToLatest: () => void;
}

const USUAL_ROW_HEIGHT = 52;
/** Within this many pixels of the end, the list follows new messages. */
const NEAR_END = 48;

export function MessageList(props: MessageListProps) {
  const { query, runs, place, isDirect, around, linkedId, reading, opening, onJumpToLatest } = props;
  const { rows, justSent } = useRows(query, runs, place, reading?.firstUnread);
  const scrollRef = useRef<HTMLDivElement>(null);
  const [startIndex] = useState(() => rows.findIndex((row) => isStart(row, around)));
  // The last page to be fetched is not news to follow, so this trails it by one render.
  const [isLive, setLive] = useState(!query.hasNextPage);
  useEffect(() => setLive(!query.hasNextPage), [query.hasNextPage]);

  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scrollRef.current,
    getItemKey: useCallback((index: number) => rows[index]?.key ?? "top", [rows]),
    estimateSize: () => USUAL_ROW_HEIGHT,
    initialOffset: USUAL_ROW_HEIGHT * (startIndex < 0 ? rows.length : startIndex),
    overscan: 8,
    paddingEnd: 8,
    anchorTo: "end",
    followOnAppend: isLive,
    scrollEndThreshold: NEAR_END,
    useFlushSync: false,
    // Measuring a row above the reader moves the scroll position, and the rows must move in the same frame.
    directDomUpdates: true,
    directDomUpdatesMode: "position",
  });
  useLayoutEffect(() => {
    if (startIndex < 0) list.scrollToEnd();
    else list.scrollToIndex(startIndex, { align: "center" });
  }, [list, startIndex]);

  useKeepBottomEdge(scrollRef);

  // The list follows only a new last row by itself, and a message can come in above a run's row.
  const isAtEnd = useRef(startIndex < 0);
  const followEnd = useEffectEvent(() => isLive && isAtEnd.current && list.scrollToEnd());
  const aboveRuns = rows.at(-1)?.entry ? undefined : rows.findLast((row) => row?.entry)?.key;
  useLayoutEffect(() => void (aboveRuns && followEnd()), [aboveRuns]);

  const { startIndex: first = 0, endIndex: last = -1 } = list.range ?? {};
  useSliding(query, list.range && { above: first, below: rows.length - 1 - last });

  const showLatest = () => (query.hasNextPage ? onJumpToLatest() : list.scrollToEnd());
  const onSent = useEffectEvent(showLatest);
  useEffect(() => void (justSent && onSent()), [justSent]);

  const isAtLatest = !query.hasNextPage && last >= rows.length - 1;
  const seen = isAtLatest ? query.data?.pages.at(-1)?.items.at(-1) : rows[last]?.entry;
  const seenNumber = seen && isSent(seen) && !list.isScrolling ? seen.number : 0;
  const onSeen = useEffectEvent((number: number) => reading?.onSeen(number));
  useEffect(() => void onSeen(seenNumber), [seenNumber]);

  const render = (row: Row | RunRow | undefined) => {
    if (!row) return query.hasPreviousPage ? <Divider>Loading earlier messages…</Divider> : opening;
    if (!row.entry) return <LiveMessage run={row.run} />;
    const { entry, startsGroup } = row;
    const day = row.startsDay && dayLabel(entry.created_at);
    // A thread has a line above its first reply already.
    const showsDay = day && !(place.thread_id && row === rows[1] && day === "Today");
    return (
      <>
        {showsDay && <Divider>{day}</Divider>}
        {row.startsUnread && <Divider isUnread>New messages</Divider>}
        {isSent(entry) ? (
          <MessageView
            message={entry}
            isDirect={isDirect}
            startsGroup={startsGroup}
            inThread={place.thread_id !== null}
            isLinked={entry.id === linkedId}
            onMarkUnread={reading?.markUnread}
          />
        ) : (
          <OutgoingView outgoing={entry} startsGroup={startsGroup} />
        )}
      </>
    );
  };

  return (
    <>
      <section
        ref={scrollRef}
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
          // The list itself may not have heard of this scroll yet.
          isAtEnd.current = scrollHeight - scrollTop - clientHeight <= NEAR_END;
        }}
        aria-label={place.thread_id ? "Replies" : "Messages"}
        className="flex min-h-0 flex-1 flex-col overflow-x-hidden overflow-y-auto [overflow-anchor:none]"
      >
        <div className={place.thread_id ? "relative shrink-0" : "relative mt-auto shrink-0"} ref={list.containerRef}>
          {list.getVirtualItems().map(({ key, index }) => (
            <div key={key} ref={list.measureElement} data-index={index} className="absolute inset-x-0">
              {render(rows[index])}
            </div>
          ))}
        </div>
      </section>
      <div className="absolute bottom-2 flex gap-2 self-center *:shadow-floating">
        {query.isError && <Button onClick={() => query.refetch()}>Messages did not load. Try again</Button>}
        {list.range && !isAtLatest && (
          <Button onClick={showLatest}>
            <ArrowDown /> {reading?.unread ? `${reading.unread.toLocaleString()} unread` : "Latest"}
          </Button>
        )}
      </div>
    </>
  );
}

/** When the composer grows or a keyboard rises, the list gives way at its top. */
function useKeepBottomEdge(scrollRef: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const element = scrollRef.current;
    if (!element) return;
    let height = element.clientHeight;
    const observer = new ResizeObserver(() => {
      if (element.clientHeight < height) element.scrollBy(0, height - element.clientHeight);
      height = element.clientHeight;
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [scrollRef]);
}

function isStart(row: Row | RunRow | undefined, around: string): boolean {
  if (!row?.entry) return false;
  return around === "unread" ? row.startsUnread : isSent(row.entry) && row.entry.id === around;
}
