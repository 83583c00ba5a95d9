import { DragOverlay, useDroppable } from "@dnd-kit/core";
import { type Ref, useLayoutEffect } from "react";
import { CardFace } from "./CardFace";
import { Dragging } from "./Dragging";
import type { Lane } from "./lanes";
import type { Lift } from "./useLift";
import type { Press } from "./usePress";

interface PointerDraggingProps {
  lanes: Lane[];
  lift: Lift;
  pressRef: Ref<Press>;
}

export default function PointerDragging({ lanes, lift, pressRef }: PointerDraggingProps) {
  function start(ref: string | undefined) {
    const card = lanes.flatMap(({ cards }) => cards).find((card) => card.ref === ref);
    if (card) lift.start(card, "pointer");
  }

  return (
    <Dragging
      pressRef={pressRef}
      targetAt={(pointer) => placeAt(pointer, lanes, lift.lifted?.card.ref)}
      carry={lift}
      onStart={start}
    >
      {lanes.map(({ column }) => (
        <DropZone key={column.id} columnId={column.id} />
      ))}
      <DragOverlay dropAnimation={null}>
        {lift.lifted?.by === "pointer" && (
          <div className="cursor-grabbing rounded-card shadow-floating motion-safe:rotate-1">
            <div inert className="rounded-card bg-card">
              <CardFace card={lift.lifted.card} />
            </div>
          </div>
        )}
      </DragOverlay>
    </Dragging>
  );
}

/** Tells the library which element to scroll while a card is over a column. Unfolding replaces that element. */
function DropZone({ columnId }: { columnId: string }) {
  const { setNodeRef } = useDroppable({ id: columnId });
  useLayoutEffect(() => setNodeRef(listOf(columnId)));
  return null;
}

/** Finds the column under the pointer, and the last of its rendered cards whose middle is above the pointer. */
function placeAt(pointer: { x: number; y: number }, lanes: Lane[], carriedRef?: string) {
  for (const { column } of lanes) {
    const list = listOf(column.id);
    const lane = list?.closest("section")?.getBoundingClientRect();
    if (!list || !lane || pointer.x < lane.left || pointer.x >= lane.right) continue;

    // Rows slide to their places, so their offsets are read from where they are going, not where they are.
    const y = pointer.y - list.getBoundingClientRect().top;
    const above = [...list.querySelectorAll("li")].findLast(
      (row) => row.dataset.card !== carriedRef && Number(row.dataset.offset) + row.offsetHeight / 2 < y,
    );
    return { id: column.id, target: { column, after: above?.dataset.card ?? null } };
  }
}

function listOf(columnId: string): HTMLElement | null {
  return document.querySelector(`[data-drop="${columnId}"]`);
}
