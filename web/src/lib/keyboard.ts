import type { KeyboardEvent, MouseEvent } from "react";

/** While an input method composes text, Enter and Escape belong to it. Safari tells only through key code 229. */
export function isComposing(event: globalThis.KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === 229;
}

/** Handles Enter and Escape in a text box, keeping them from whatever surrounds it. */
export function onEnterOrEscape(onEnter: () => void, onEscape: () => void) {
  return (event: KeyboardEvent) => {
    if (isComposing(event.nativeEvent) || (event.key !== "Enter" && event.key !== "Escape")) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.key === "Enter") onEnter();
    else onEscape();
  };
}

/** For a button's `onMouseDown`: the text beside it keeps the focus, its selection and a phone's keyboard. */
export function keepFocus(event: MouseEvent): void {
  event.preventDefault();
}
