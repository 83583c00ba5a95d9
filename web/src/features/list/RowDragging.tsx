import { DragOverlay } from "@dnd-kit/core";
import type { Ref, RefObject } from "react";
import { Dragging } from "@/features/board/Dragging";
import type { Press } from "@/features/board/usePress";
import { type Row, targetAt } from "./rows";
import type { Carry } from "./useCarry";

interface RowDraggingProps {
  rows: Row[];
  carry: Carry;
  listRef: RefObject<HTMLElement | null>;
  pressRef: Ref<Press>;
}

export function RowDragging({ rows, carry, listRef, pressRef }: RowDraggingProps) {
  function rowAt({ y }: { y: number }) {
    const list = listRef.current?.getBoundingClientRect();
    const target = list && targetAt(rows, ((y - list.top) / list.height) * rows.length);
    return target && { id: target.key, target };
  }
  function start(ref: string | undefined) {
    const card = rows.find((row) => row.card?.ref === ref)?.card;
    if (card) carry.start(card, "pointer");
  }

  return (
    <Dragging pressRef={pressRef} targetAt={rowAt} carry={carry} onStart={start}>
      <DragOverlay dropAnimation={null} className="flex cursor-grabbing items-center px-8">
        {carry.carried && (
          <span className="truncate rounded-card border bg-card px-2.5 py-1 font-medium shadow-floating">
            {carry.carried.card.title}
          </span>
        )}
      </DragOverlay>
    </Dragging>
  );
}
