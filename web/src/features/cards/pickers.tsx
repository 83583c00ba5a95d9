import { useEffect } from "react";
import { create } from "zustand";
import type { CardSummary, Project } from "@/api/types";
import { AssigneePicker, MovePicker, PriorityPicker } from "./PropertyPickers";

const pickers = { assignee: AssigneePicker, column: MovePicker, priority: PriorityPicker };

export type CardProperty = keyof typeof pickers;

interface OpenPicker {
  property: CardProperty;
  card: CardSummary;
  anchor: HTMLElement;
}

/** The board's tiles, its keys and the card's rail all open the same pickers, one at a time. */
export const useOpenPicker = create<OpenPicker | null>(() => null);

export function pick(property: CardProperty, card: CardSummary, anchor: HTMLElement): void {
  useOpenPicker.setState({ property, card, anchor }, true);
}

export function CardPickerHost({ project }: { project: Project }) {
  const open = useOpenPicker();
  useEffect(() => closePicker, []);
  if (!open) return null;
  const PropertyPicker = pickers[open.property];
  return <PropertyPicker project={project} card={open.card} anchor={open.anchor} onClose={closePicker} />;
}

function closePicker(): void {
  useOpenPicker.setState(null, true);
}
