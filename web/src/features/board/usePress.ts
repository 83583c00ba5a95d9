import { type SyntheticEvent, useRef } from "react";

export type Press = (handler: "onMouseDown" | "onTouchStart", event: SyntheticEvent) => void;

/** Hands presses on the element that gets `pressable` to the `Dragging` that gets `pressRef`. */
export function usePress() {
  const pressRef = useRef<Press>(null);
  const pressable = {
    onMouseDown: (event: SyntheticEvent) => pressRef.current?.("onMouseDown", event),
    onTouchStart: (event: SyntheticEvent) => pressRef.current?.("onTouchStart", event),
  };
  return { pressRef, pressable };
}
