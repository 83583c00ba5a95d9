import type { CardSummary, Column } from "@/api/types";
import type { Edit, Place } from "@/features/cards/edits";

/** A column as the board shows it. */
export interface Lane {
  column: Column;
  cards: CardSummary[];
  /** Whether `cards` is all of the column. */
  complete: boolean;
  status: "loading" | "failed" | "ready";
}

/** All that moving the focus needs of a lane. The list is one long stack. */
export type Stack = Pick<Lane, "cards">;

export interface Position {
  lane: number;
  row: number;
}

export type Direction = "up" | "down" | "left" | "right";

/** The lanes as they will be once the server has accepted an edit. */
export function applyEdit(lanes: Lane[], { card, changes }: Edit): Lane[] {
  const edited = { ...(cardAt(lanes, locate(lanes, card.ref)) ?? card), ...changes };

  return lanes.map((lane) => {
    const row = lane.cards.findIndex(({ id }) => id === card.id);
    const others = row < 0 ? lane.cards : lane.cards.toSpliced(row, 1);
    if (edited.archived || edited.column.id !== lane.column.id) return row < 0 ? lane : { ...lane, cards: others };

    const newRow = changes.column ? others.findIndex(({ ref }) => ref === changes.after) + 1 : row;
    return newRow < 0 ? lane : { ...lane, cards: others.toSpliced(newRow, 0, edited) };
  });
}

export function countOf(lane: Lane): number {
  return lane.complete ? lane.cards.length : lane.column.card_count;
}

/** Empty columns fold, but for those that cards pass through: an agent's moves must not shift the board about. */
export function foldedColumnIds(lanes: Lane[]): string[] {
  if (lanes.every((lane) => countOf(lane) === 0)) return [];
  const isOffPath = ({ column }: Lane) => ["backlog", "done", "cancelled"].includes(column.category);
  return lanes.filter((lane) => countOf(lane) === 0 && isOffPath(lane)).map((lane) => lane.column.id);
}

export function locate(lanes: Stack[], ref: string | null | undefined): Position | undefined {
  for (const [lane, { cards }] of lanes.entries()) {
    const row = cards.findIndex((card) => card.ref === ref);
    if (row >= 0) return { lane, row };
  }
}

export function cardAt(lanes: Stack[], position: Position | undefined): CardSummary | undefined {
  return position && lanes[position.lane]?.cards[position.row];
}

/** The card that an arrow key leads to. Empty columns are stepped over, and from nowhere it is the first card. */
export function cardToward(lanes: Stack[], from: Position | undefined, direction: Direction): CardSummary | undefined {
  if (!from) return lanes.find(hasCards)?.cards[0];
  if (direction === "up" || direction === "down") return cardAt(lanes, { ...from, row: from.row + stepOf(direction) });
  const lane =
    direction === "left" ? lanes.slice(0, from.lane).findLast(hasCards) : lanes.slice(from.lane + 1).find(hasCards);
  return lane && nearestCard(lane, from.row);
}

/** Where an arrow key takes the lifted card that is now at `from`. */
export function placeToward(lanes: Lane[], from: Position, direction: Direction): Place | undefined {
  const sideways = direction === "left" || direction === "right";
  const lane = lanes[from.lane + (sideways ? stepOf(direction) : 0)];
  if (!lane) return undefined;

  const others = sideways ? lane.cards : lane.cards.toSpliced(from.row, 1);
  const row = Math.min(others.length, from.row + (sideways ? 0 : stepOf(direction)));
  return { column: lane.column, after: others[row - 1]?.ref ?? null };
}

export function nearestCard(lane: Stack, row: number): CardSummary | undefined {
  return lane.cards[row] ?? lane.cards.at(-1);
}

function hasCards(lane: Stack): boolean {
  return lane.cards.length > 0;
}

function stepOf(direction: Direction): number {
  return direction === "up" || direction === "left" ? -1 : 1;
}
