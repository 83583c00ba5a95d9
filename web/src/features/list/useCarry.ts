import { useState } from "react";
import type { CardSummary } from "@/api/types";
import type { Lifted } from "@/features/board/useLift";
import { type Row, targetAbove } from "./rows";

export type Carry = ReturnType<typeof useCarry>;

/** The row being carried, and the one that it would land below. Both are held by key, since others move rows meanwhile. */
export function useCarry(rows: Row[]) {
  const [held, setHeld] = useState<{ key: string; by: Lifted["by"]; targetKey?: string }>();
  const card = held && rows.find(({ key }) => key === held.key)?.card;
  const chosen = card && rows.find(({ key }) => key === held.targetKey);
  const target = card && (chosen && chosen.card !== card ? chosen : targetAbove(rows, card));
  const carried = card && target && { card, target, by: held.by };
  // A card that has left the list is let go.
  if (held && !carried) setHeld(undefined);

  return {
    carried,
    start: (card: CardSummary, by: Lifted["by"]) => setHeld({ key: card.id, by }),
    carryTo: ({ key }: Row) => setHeld((now) => (!now || now.targetKey === key ? now : { ...now, targetKey: key })),
    drop() {
      carried?.target.group.receive?.(carried.card, carried.target.card?.ref ?? null);
      setHeld(undefined);
    },
    cancel: () => setHeld(undefined),
  };
}
