import { type CollisionDetection, DndContext, DragOverlay, useDraggable } from "@dnd-kit/core";
import { type Ref, type RefObject, type SyntheticEvent, useImperativeHandle, useRef } from "react";
import { useDragSettings } from "@/features/board/dragSettings";
import { refOf } from "@/features/board/useCardFocus";
import { type Row, targetAt } from "./rows";
import type { Carry } from "./useCarry";

/** Hands a press on the list to the dragging code. */
export type Press = (handler: "onMouseDown" | "onTouchStart", event: SyntheticEvent) => void;

interface RowDraggingProps {
  rows: Row[];
  carry: Carry;
  listRef: RefObject<HTMLElement | null>;
  pressRef: Ref<Press>;
}

/** Lets a mouse or a long press carry rows. It stands beside the list, so that the list need not wait for its code. */
export function RowDragging({ rows, carry, listRef, pressRef }: RowDraggingProps) {
  const pressedRef = useRef<Element>(null);
  const { carried } = carry;

  const rowUnderPointer: CollisionDetection = ({ pointerCoordinates: pointer }) => {
    const list = listRef.current?.getBoundingClientRect();
    const target = pointer && list && targetAt(rows, ((pointer.y - list.top) / list.height) * rows.length);
    return target ? [{ id: target.key, data: target }] : [];
  };
  const start = () => {
    const ref = refOf(pressedRef.current);
    const card = rows.find((row) => row.card?.ref === ref)?.card;
    if (card) carry.start(card, "pointer");
  };

  return (
    <DndContext
      {...useDragSettings()}
      collisionDetection={rowUnderPointer}
      onDragStart={start}
      onDragMove={({ collisions }) => collisions?.[0] && carry.carryTo(collisions[0].data as Row)}
      onDragEnd={carry.drop}
      onDragCancel={carry.cancel}
    >
      <PressedRow pressRef={pressRef} pressedRef={pressedRef} />
      <DragOverlay dropAnimation={null} className="flex cursor-grabbing items-center px-8">
        {carried && (
          <span className="truncate rounded-card border bg-card px-2.5 py-1 font-medium shadow-floating">
            {carried.card.title}
          </span>
        )}
      </DragOverlay>
    </DndContext>
  );
}

/** One draggable stands for whichever row is pressed. */
function PressedRow({ pressRef, pressedRef }: { pressRef: Ref<Press>; pressedRef: RefObject<Element | null> }) {
  const { listeners, setNodeRef } = useDraggable({ id: "row" });
  useImperativeHandle(pressRef, () => (handler, event) => {
    const row = (event.target as Element).closest<HTMLElement>("[data-card]");
    if (!row) return;
    pressedRef.current = row;
    setNodeRef(row);
    listeners?.[handler]?.(event);
  });
  return null;
}
