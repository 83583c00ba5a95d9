import { MouseSensor, TouchSensor, useSensor, useSensors } from "@dnd-kit/core";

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

/** How a mouse or a long press carries a card, as props for a `DndContext`. */
export function useDragSettings() {
  const sensors = useSensors(useSensor(MouseSensor, mouse), useSensor(TouchSensor, longPress));
  return { sensors, autoScroll, accessibility };
}
