import { defaultRangeExtractor, useVirtualizer } from "@tanstack/react-virtual";
import clsx from "clsx";
import { Plus } from "lucide-react";
import { useCallback, useEffect, useRef } from "react";
import { refresh } from "@/api/cache";
import { keys } from "@/api/keys";
import type { Column } from "@/api/types";
import { CategoryIcon } from "@/features/cards/CategoryIcon";
import { Button, IconButton } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { Skeleton } from "@/ui/states";
import { CardTile } from "./CardTile";
import { loadMoreCards } from "./columnQuery";
import { countOf, type Lane } from "./lanes";
import { QuickAdd } from "./QuickAdd";
import type { Lifted } from "./useLift";

const TYPICAL_CARD_HEIGHT = 70;
const ROWS_AHEAD = 12;

interface LaneViewProps {
  projectKey: string;
  lane: Lane;
  lifted: Lifted | null;
  focusedRef?: string;
  openRef?: string;
  adding: boolean;
  onAdd?: () => void;
  onStopAdding: () => void;
}

export function LaneView({
  projectKey,
  lane,
  lifted,
  focusedRef,
  openRef,
  adding,
  onAdd,
  onStopAdding,
}: LaneViewProps) {
  const { column, cards, complete, status } = lane;
  const scrollerRef = useRef<HTMLDivElement>(null);

  // The focused card stays rendered when it is out of view, or it would lose the focus.
  const focusedRow = cards.findIndex((card) => card.ref === focusedRef);
  // Once a column is scrolled, cards that come and go above the view must not push it about.
  const holdsView = !lifted && Boolean(scrollerRef.current?.scrollTop);
  const virtualizer = useVirtualizer({
    count: cards.length,
    getScrollElement: () => scrollerRef.current,
    getItemKey: useCallback((row: number) => cards[row]?.id ?? row, [cards]),
    anchorTo: holdsView ? "end" : "start",
    estimateSize: () => TYPICAL_CARD_HEIGHT,
    rangeExtractor: (range) =>
      [...new Set([...defaultRangeExtractor(range), focusedRow])].filter((row) => row >= 0).sort((a, b) => a - b),
    initialRect: { width: 0, height: window.innerHeight },
    overscan: 4,
    gap: 8,
    paddingStart: 8,
    useFlushSync: false,
  });
  const rows = virtualizer.getVirtualItems();

  const wantsMore = !complete && status === "ready" && (rows.at(-1)?.index ?? 0) >= cards.length - ROWS_AHEAD;
  useEffect(() => {
    if (wantsMore && cards) loadMoreCards(column.id);
  }, [wantsMore, cards, column.id]);

  return (
    <section
      aria-label={column.name}
      className="group/lane flex w-74 min-w-64 snap-center flex-col max-md:min-w-[calc(100vw-2.5rem)]"
    >
      <div className="-mb-1 flex h-row shrink-0 items-center gap-2 pr-2 pl-3 max-md:sr-only">
        <CategoryIcon category={column.category} />
        <h2 className="truncate font-medium">{column.name}</h2>
        <span className="text-muted tabular-nums">{countOf(lane).toLocaleString()}</span>
        {onAdd && (
          <IconButton label={`Add a card to ${column.name}`} className="ml-auto max-md:hidden" onClick={onAdd}>
            <Plus />
          </IconButton>
        )}
      </div>

      <div ref={scrollerRef} className="min-h-0 flex-1 overflow-x-hidden overflow-y-auto px-2 max-md:px-1.5">
        <ul
          data-drop={column.id}
          className={clsx("relative", !holdsView && "*:transition-transform")}
          style={{ height: cards.length && virtualizer.getTotalSize() }}
        >
          {rows.map(({ index, start }) => {
            const card = cards[index];
            if (!card) return null;
            const liftedBy = lifted?.card.id === card.id ? lifted.by : undefined;
            return (
              <CardTile
                key={card.id}
                card={card}
                row={index}
                offset={start}
                liftedBy={liftedBy}
                isOpen={card.ref === openRef}
                measure={virtualizer.measureElement}
              />
            );
          })}
        </ul>
        <div className={clsx("grid grid-cols-1 gap-2 py-2", adding && "sticky bottom-0 bg-canvas")}>
          {status === "loading" && !complete && countOf(lane) > cards.length && <Skeleton rowClass="h-19" />}
          {status === "failed" && (
            <Notice tone="failed" action={<Button onClick={() => refresh(keys.column(column.id))}>Try again</Button>}>
              These cards could not be loaded.
            </Notice>
          )}
          {adding ? (
            <QuickAdd
              projectKey={projectKey}
              column={column}
              onAdded={() => complete && scrollToEnd(scrollerRef.current)}
              onClose={onStopAdding}
            />
          ) : (
            onAdd && !lifted && <AddAtEnd isEmpty={countOf(lane) === 0} onAdd={onAdd} />
          )}
        </div>
      </div>
    </section>
  );
}

function AddAtEnd({ isEmpty, onAdd }: { isEmpty: boolean; onAdd: () => void }) {
  return (
    <button
      type="button"
      onClick={onAdd}
      className={clsx(
        "flex items-center gap-1.5 rounded-card px-2.5 text-muted transition hover:bg-hover",
        isEmpty
          ? "h-17.5 justify-center border border-dashed border-line-strong"
          : "h-row focus-visible:opacity-100 md:opacity-0 md:group-hover/lane:opacity-100",
      )}
    >
      <Plus /> Add card
    </button>
  );
}

function scrollToEnd(scroller: HTMLElement | null): void {
  // The new card is rendered by the next frame.
  requestAnimationFrame(() => scroller?.scrollTo({ top: scroller.scrollHeight }));
}

/** An empty column, out of the way until a card is carried over it or added to it. */
export function FoldedLane({ column, onAdd }: { column: Column; onAdd?: () => void }) {
  return (
    <section aria-label={column.name} className="w-10 shrink-0 px-0.5 pb-3">
      <button
        data-drop={column.id}
        type="button"
        disabled={!onAdd}
        className="relative flex size-full items-center gap-2 rounded-card pt-2.5 text-muted transition-colors [writing-mode:vertical-lr] enabled:hover:bg-hover"
        onClick={onAdd}
      >
        <CategoryIcon category={column.category} />
        {onAdd && <span className="sr-only">Add a card to</span>}
        <span className="font-medium">{column.name}</span>
        <span className="tabular-nums">0</span>
      </button>
    </section>
  );
}
