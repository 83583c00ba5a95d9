import { type CollisionDetection, DndContext, DragOverlay } from "@dnd-kit/core";
import type { ReactNode } from "react";
import type { CardSummary } from "@/api/types";
import type { Place } from "@/features/cards/edits";
import { CardFace } from "./CardFace";
import { useDragSettings } from "./dragSettings";
import type { Lift } from "./useLift";

/** Lets a mouse or a long press carry the tiles inside it. */
export function PointerDragging({ lift, children }: { lift: Lift; children: ReactNode }) {
  return (
    <DndContext
      {...useDragSettings()}
      collisionDetection={placeUnderPointer}
      onDragStart={({ active }) => lift.start(active.data.current as CardSummary, "pointer")}
      onDragMove={({ collisions }) => collisions?.[0] && lift.carryTo(collisions[0].data as Place)}
      onDragEnd={lift.drop}
      onDragCancel={lift.cancel}
    >
      {children}
      <DragOverlay dropAnimation={null}>
        {lift.lifted?.by === "pointer" && (
          <div className="cursor-grabbing rounded-card shadow-floating motion-safe:rotate-1">
            <div inert className="rounded-card bg-card">
              <CardFace card={lift.lifted.card} />
            </div>
          </div>
        )}
      </DragOverlay>
    </DndContext>
  );
}

/** Finds the column under the pointer, and the last of its rendered cards whose middle is above the pointer. */
const placeUnderPointer: CollisionDetection = ({ active, droppableContainers, pointerCoordinates: pointer }) => {
  if (!pointer) return [];
  for (const { id, node, data } of droppableContainers) {
    const list = node.current;
    const lane = list?.closest("section")?.getBoundingClientRect();
    if (!list || !lane || pointer.x < lane.left || pointer.x >= lane.right) continue;

    // Rows slide to their places, so their offsets are read from where they are going, not where they are.
    const y = pointer.y - list.getBoundingClientRect().top;
    const above = [...list.querySelectorAll("li")].findLast(
      (row) => row.dataset.card !== active.id && Number(row.dataset.offset) + row.offsetHeight / 2 < y,
    );
    return [{ id, data: { column: data.current, after: above?.dataset.card ?? null } }];
  }
  return [];
};
