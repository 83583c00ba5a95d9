import { useEffect } from "react";
import { create } from "zustand";
import type { CardSummary, Project } from "@/api/types";
import { firstInput } from "@/lib/firstInput";

export type CardProperty = "assignee" | "column" | "priority";

const usePickers = create<typeof import("./PropertyPickers")["pickers"] | null>(() => null);
const loadPickers = () => import("./PropertyPickers").then(({ pickers }) => usePickers.setState(pickers, true));
void firstInput.then(loadPickers);

interface OpenPicker {
  property: CardProperty;
  card: CardSummary;
  anchor: HTMLElement;
}

/** The board's tiles, its keys and the card's rail all open the same pickers, one at a time. */
export const useOpenPicker = create<OpenPicker | null>(() => null);

export function pick(property: CardProperty, card: CardSummary, anchor: HTMLElement): void {
  void loadPickers();
  useOpenPicker.setState({ property, card, anchor }, true);
}

export function CardPickerHost({ project }: { project: Project }) {
  const open = useOpenPicker();
  const pickers = usePickers();
  useEffect(() => closePicker, []);
  if (!open || !pickers) return null;
  const PropertyPicker = pickers[open.property];
  return <PropertyPicker project={project} card={open.card} anchor={open.anchor} onClose={closePicker} />;
}

function closePicker(): void {
  useOpenPicker.setState(null, true);
}
