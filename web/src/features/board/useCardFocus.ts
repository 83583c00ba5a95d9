import { useEffect, useRef, useState } from "react";
import { locate, nearestCard, type Position, type Stack } from "./lanes";

export function linkOf(ref: string): HTMLElement | null {
  return document.querySelector(`[data-card="${ref}"] a`);
}

export function refOf(element: Element | null): string | undefined {
  return element?.closest<HTMLElement>("[data-card]")?.dataset.card;
}

interface CardFocusOptions {
  enabled: boolean;
  firstRef?: string;
  /** Whether the view goes to the focused card each time that its row changes. */
  followsMoves?: boolean;
}

/**
 * Keeps the focus on a card although its tile is made anew when it changes column, and hands the focus
 * to a neighbour when the card leaves the board.
 */
export function useCardFocus(lanes: Stack[], { enabled, firstRef, followsMoves }: CardFocusOptions) {
  const [focusedRef, setFocusedRef] = useState(firstRef);
  const lastPosition = useRef<Position>(undefined);

  useEffect(() => {
    const onFocus = (event: FocusEvent) => setFocusedRef((ref) => refOf(event.target as Element) ?? ref);
    const onPointerDown = () => setFocusedRef(undefined);
    document.addEventListener("focusin", onFocus);
    document.addEventListener("pointerdown", onPointerDown);
    return () => {
      document.removeEventListener("focusin", onFocus);
      document.removeEventListener("pointerdown", onPointerDown);
    };
  }, []);

  useEffect(() => {
    const { activeElement, body } = document;
    if (!enabled || !focusedRef || (activeElement !== body && !refOf(activeElement))) return;

    const last = lastPosition.current;
    const position = locate(lanes, focusedRef);
    lastPosition.current = position;
    if (!position) {
      const lane = last && lanes[last.lane];
      setFocusedRef(lane && nearestCard(lane, last.row)?.ref);
    } else if (refOf(activeElement) !== focusedRef || (followsMoves && position.row !== last?.row)) {
      const link = linkOf(focusedRef);
      link?.focus({ preventScroll: true });
      link?.closest("li")?.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
  });

  function focusCard(ref: string) {
    if (!refOf(document.activeElement)) (document.activeElement as HTMLElement | null)?.blur();
    setFocusedRef(ref);
  }

  return { focusedRef, focusCard };
}
