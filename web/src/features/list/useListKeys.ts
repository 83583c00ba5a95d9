import type { CardSummary } from "@/api/types";
import { cardToward, locate } from "@/features/board/lanes";
import { linkOf, refOf } from "@/features/board/useCardFocus";
import { useCommands } from "@/features/commands/useCommands";
import { useCan } from "@/features/members/api";
import { type Row, targetToward } from "./rows";
import type { Carry } from "./useCarry";
import type { Selection } from "./useSelection";

interface ListKeysOptions {
  rows: Row[];
  cards: CardSummary[];
  carry: Carry;
  selection: Selection;
  focusCard: (ref: string) => void;
}

export function useListKeys({ rows, cards, carry, selection, focusCard }: ListKeysOptions): void {
  const canEdit = useCan("edit_cards");
  const { carried } = carry;
  const focusedRef = () => refOf(document.activeElement);

  const go = (direction: "up" | "down") => () => {
    if (carried) {
      const target = targetToward(rows, carried.card, carried.target, direction === "up" ? -1 : 1);
      if (target) carry.carryTo(target);
    } else {
      const card = cardToward([{ cards }], locate([{ cards }], focusedRef()), direction);
      if (card) focusCard(card.ref);
    }
  };

  const liftOrDrop = () => {
    if (carried) return carry.drop();
    const card = cards.find(({ ref }) => ref === focusedRef());
    return canEdit && card && document.activeElement === linkOf(card.ref) ? carry.start(card, "keyboard") : false;
  };

  const openOrDrop = () => {
    if (carried) return carry.drop();
    const ref = focusedRef();
    return ref ? linkOf(ref)?.click() : false;
  };

  const select = () => {
    const ref = focusedRef() ?? refOf(document.querySelector("[data-card]:hover"));
    if (canEdit && ref) selection.toggle(ref);
  };

  useCommands(
    {
      up: go("up"),
      down: go("down"),
      lift: liftOrDrop,
      open: openOrDrop,
      select,
      close: carried ? carry.cancel : selection.clear,
    },
    carried?.by !== "pointer",
  );
}
