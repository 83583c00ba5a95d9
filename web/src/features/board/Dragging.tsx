import {
  type CollisionDetection,
  DndContext,
  MouseSensor,
  TouchSensor,
  useDraggable,
  useSensor,
  useSensors,
} from "@dnd-kit/core";
import { type ReactNode, type Ref, type RefObject, useImperativeHandle, useRef } from "react";
import { refOf } from "./useCardFocus";
import type { Press } from "./usePress";

// Below these thresholds a press is a click, and a swipe is a scroll.
const mouse = { activationConstraint: { distance: 5 } };
const longPress = { activationConstraint: { delay: 250, tolerance: 8 } };

const autoScroll = { layoutShiftCompensation: false, threshold: { x: 0.1, y: 0.12 }, acceleration: 6 };

// The board and the list announce moves themselves, in the same words for every way of dragging.
const silent = () => undefined;
const accessibility = {
  restoreFocus: false,
  announcements: { onDragStart: silent, onDragOver: silent, onDragEnd: silent, onDragCancel: silent },
};

interface DraggingProps<Target> {
  pressRef: Ref<Press>;
  targetAt: (pointer: { x: number; y: number }) => { id: string; target: Target } | undefined;
  carry: { carryTo: (target: Target) => void; drop: () => void; cancel: () => void };
  onStart: (cardRef: string | undefined) => void;
  children: ReactNode;
}

/** Lets a mouse or a long press carry cards. It stands beside them, so that they need not wait for its code. */
export function Dragging<Target>({ pressRef, targetAt, carry, onStart, children }: DraggingProps<Target>) {
  const pressedRef = useRef<Element>(null);
  const underPointer: CollisionDetection = ({ pointerCoordinates }) => {
    const found = pointerCoordinates && targetAt(pointerCoordinates);
    return found ? [{ id: found.id, data: found }] : [];
  };
  return (
    <DndContext
      sensors={useSensors(useSensor(MouseSensor, mouse), useSensor(TouchSensor, longPress))}
      autoScroll={autoScroll}
      accessibility={accessibility}
      collisionDetection={underPointer}
      onDragStart={() => onStart(refOf(pressedRef.current))}
      onDragMove={({ collisions }) => collisions?.[0] && carry.carryTo(collisions[0].data?.target)}
      onDragEnd={carry.drop}
      onDragCancel={carry.cancel}
    >
      <Pressed pressRef={pressRef} pressedRef={pressedRef} />
      {children}
    </DndContext>
  );
}

/** One draggable stands for whichever card is pressed. */
function Pressed({ pressRef, pressedRef }: { pressRef: Ref<Press>; pressedRef: RefObject<Element | null> }) {
  const { listeners, setNodeRef } = useDraggable({ id: "card" });
  useImperativeHandle(pressRef, () => (handler, event) => {
    const card = (event.target as Element).closest<HTMLElement>("[data-card]");
    if (!card) return;
    pressedRef.current = card;
    setNodeRef(card);
    listeners?.[handler]?.(event);
  });
  return null;
}
