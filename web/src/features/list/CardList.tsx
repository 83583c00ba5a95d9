import { defaultRangeExtractor, useVirtualizer } from "@tanstack/react-virtual";
import { lazy, Suspense, useCallback, useEffect, useRef } from "react";
import { usePress } from "@/features/board/usePress";
import { useCan } from "@/features/members/api";
import { usePhone } from "@/lib/usePhone";
import { GroupHeading, ListCard, MoreCards } from "./ListRows";
import { type Row, takesDrop } from "./rows";
import type { Carry } from "./useCarry";
import type { Selection } from "./useSelection";

const RowDragging = lazy(() => import("./RowDragging").then((module) => ({ default: module.RowDragging })));

const OVERSCAN = 12;

interface CardListProps {
  rows: Row[];
  carry: Carry;
  selection: Selection;
  focusedRef?: string;
  foldedIds: string[];
  onFold: (groupId: string) => void;
}

/** Renders only the rows near the view. All are one height, so none is measured. */
export function CardList({ rows, carry, selection, focusedRef, foldedIds, onFold }: CardListProps) {
  const scrollerRef = useRef<HTMLDivElement>(null);
  const listRef = useRef<HTMLUListElement>(null);
  const { pressRef, pressable } = usePress();
  const canEdit = useCan("edit_cards");
  const rowHeight = useRowHeight();
  const { carried } = carry;

  // Out of view, the focused row would lose the focus, and the carried one the finger on it.
  const kept = [focusedRef, carried?.card.ref].map((ref) =>
    ref ? rows.findIndex((row) => row.card?.ref === ref) : -1,
  );
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scrollerRef.current,
    estimateSize: () => rowHeight,
    // A new function has the rows laid out again, as a new height needs too.
    getItemKey: useCallback((index: number) => rows[index]?.key ?? index * rowHeight, [rows, rowHeight]),
    // Once the list is scrolled, rows that come and go above the view must not push it about.
    anchorTo: scrollerRef.current?.scrollTop ? "end" : "start",
    rangeExtractor: (range) =>
      [...new Set([...defaultRangeExtractor(range), ...kept])].filter((index) => index >= 0).sort((a, b) => a - b),
    initialRect: { width: 0, height: window.innerHeight },
    overscan: OVERSCAN,
    useFlushSync: false,
  });

  const targetIndex = carried ? rows.indexOf(carried.target) : -1;
  const followsTarget = carried?.by === "keyboard";
  useEffect(() => {
    if (followsTarget) virtualizer.scrollToIndex(targetIndex + 1);
  }, [followsTarget, targetIndex, virtualizer]);

  const renderRow = ({ index, start: top }: { index: number; start: number }) => {
    const row = rows[index];
    if (!row) return null;
    const { key, group, card } = row;
    if (card)
      return (
        <ListCard
          key={key}
          card={card}
          top={top}
          isCarried={card === carried?.card}
          isSelected={selection.picked.has(card.ref)}
          onToggle={canEdit ? selection.toggle : undefined}
        />
      );
    if (row.kind === "more")
      return <MoreCards key={key} group={group} top={top} isDue={index >= (virtualizer.range?.startIndex ?? 0)} />;
    return (
      <GroupHeading key={key} group={group} top={top} isFolded={foldedIds.includes(key)} onFold={() => onFold(key)} />
    );
  };

  return (
    <div ref={scrollerRef} className="relative min-h-0 flex-1 overflow-y-auto pb-4">
      <ul
        ref={listRef}
        aria-label="Cards"
        className="relative"
        style={{ height: virtualizer.getTotalSize() }}
        onPointerDown={() => followsTarget && carry.cancel()}
        {...pressable}
      >
        {virtualizer.getVirtualItems().map(renderRow)}
      </ul>
      {carried && (
        <div
          className="pointer-events-none absolute inset-x-0 border-accent"
          // Where the order is not people's to choose, the card lands somewhere in a group, not on a line.
          style={{
            top: targetIndex * rowHeight,
            height: rowHeight,
            borderWidth: carried.target.group.ranked ? "0 0 2px" : 2,
          }}
        />
      )}
      {canEdit && rows.some(takesDrop) && (
        <Suspense>
          <RowDragging rows={rows} carry={carry} listRef={listRef} pressRef={pressRef} />
        </Suspense>
      )}
    </div>
  );
}

/** The `h-row` token in pixels. */
function useRowHeight(): number {
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  return (usePhone() ? 2.75 : 2.25) * rem;
}
