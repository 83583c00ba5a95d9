import { useState } from "react";
import type { CardSummary } from "@/api/types";
import { cardAbove } from "@/features/cards/cache";
import { moveCard, type Place } from "@/features/cards/edits";

export interface Lifted {
  card: CardSummary;
  by: "pointer" | "keyboard";
  /** Where the card would land. */
  place: Place;
  /** Columns it has been over. They stay unfolded, so that nothing shifts back under the pointer. */
  visited: string[];
}

export type Lift = ReturnType<typeof useLift>;

/** The card being carried across the board, whether by pointer, touch or keyboard. */
export function useLift() {
  const [lifted, setLifted] = useState<Lifted | null>(null);

  return {
    lifted,
    start(card: CardSummary, by: Lifted["by"]) {
      setLifted({ card, by, place: { column: card.column, after: cardAbove(card) }, visited: [card.column.id] });
    },
    carryTo(place: Place) {
      setLifted((now) => {
        if (!now || (now.place.column.id === place.column.id && now.place.after === place.after)) return now;
        return { ...now, place, visited: [...now.visited, place.column.id] };
      });
    },
    drop() {
      if (lifted) moveCard(lifted.card, lifted.place);
      setLifted(null);
    },
    cancel() {
      setLifted(null);
    },
  };
}
