import { type CardProperty, pick } from "@/features/cards/pickers";
import { useCommands } from "@/features/commands/useCommands";
import { useCan } from "@/features/members/api";
import { cardAt, cardToward, type Direction, type Lane, locate, placeToward } from "./lanes";
import { linkOf, refOf } from "./useCardFocus";
import type { Lift } from "./useLift";

interface BoardKeysOptions {
  lanes: Lane[];
  lift: Lift;
  focusCard: (ref: string) => void;
  enabled: boolean;
}

export function useBoardKeys({ lanes, lift, focusCard, enabled }: BoardKeysOptions): void {
  const canEdit = useCan("edit_cards");
  const focused = () => locate(lanes, lift.lifted?.card.ref ?? refOf(document.activeElement));
  const hovered = () => locate(lanes, refOf(document.querySelector("[data-card]:hover")));

  const go = (direction: Direction) => () => {
    const from = focused();
    if (lift.lifted && from) {
      const place = placeToward(lanes, from, direction);
      if (place) lift.carryTo(place);
    } else {
      const card = cardToward(lanes, from, direction);
      if (card) focusCard(card.ref);
    }
  };

  const liftOrDrop = () => {
    if (lift.lifted) return lift.drop();
    const card = cardAt(lanes, focused());
    return canEdit && card && document.activeElement === linkOf(card.ref) ? lift.start(card, "keyboard") : false;
  };

  const choose = (property: CardProperty) => () => {
    const card = cardAt(lanes, focused() ?? hovered());
    const link = card && linkOf(card.ref);
    if (canEdit && !lift.lifted && link) pick(property, card, link);
  };

  useCommands(
    {
      up: go("up"),
      down: go("down"),
      left: go("left"),
      right: go("right"),
      lift: liftOrDrop,
      // A tile is a link, so the browser opens it.
      open: () => (lift.lifted ? lift.drop() : false),
      close: lift.cancel,
      assignee: choose("assignee"),
      column: choose("column"),
      priority: choose("priority"),
    },
    enabled && lift.lifted?.by !== "pointer",
  );
}
