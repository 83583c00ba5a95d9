import { beforeEach, expect, test } from "vitest";
import { queryClient } from "@/api/cache";
import { keys } from "@/api/keys";
import type { Card } from "@/api/types";
import { card, letters, review, second } from "@/test/cards";
import { cardAbove, type LoadedColumn, storeCard } from "./cache";

const shown = (columnId: string) => letters(queryClient.getQueryData<LoadedColumn>(keys.column(columnId))?.items);
const openCard = () => queryClient.getQueryData<Card>(keys.card("B"));

beforeEach(() => {
  queryClient.clear();
  queryClient.setQueryData(keys.column("todo"), { items: [card("b"), card("d")], next_cursor: null, lastRank: "d" });
  queryClient.setQueryData(keys.column("review"), {
    items: [card("m", { column: review })],
    next_cursor: "more",
    lastRank: "m",
  });
  queryClient.setQueryData(keys.card("B"), { ...card("b"), description: "old" });
});

test("a card takes its place by rank, compared bytewise", () => {
  for (const added of [card("c"), card("z"), card("y", { rank: "Z" })]) storeCard(added, "event");
  expect(shown("todo")).toBe("ybcdz");
});

test("a moved card leaves its column, and an archived one the board", () => {
  storeCard(card("b", { column: review }), "event");
  storeCard(card("d", { archived: true }), "event");
  expect([shown("todo"), shown("review")]).toEqual(["", "bm"]);
  expect(openCard()?.column.id).toBe("review");
});

test("a card beyond the loaded pages is left for a later page, even once the last loaded card has gone", () => {
  storeCard(card("m", { archived: true }), "event");
  storeCard(card("k", { column: review }), "event");
  storeCard(card("x", { column: review }), "event");
  expect(shown("review")).toBe("k");
});

test.each([1, 2])("an answer from second %i does not undo an event from second 2", (time) => {
  storeCard(card("b", { column: review, updated_at: second(2) }), "event");
  storeCard(card("b", { updated_at: second(time) }), "answer");
  expect(shown("review")).toBe("bm");
});

test("a description's version changes only along with its text", () => {
  const edited = card("b", { description_version: 2, updated_at: second(1) });
  storeCard(edited, "event");
  expect(openCard()).toMatchObject({ description: "old", description_version: 1 });
  storeCard({ ...edited, description: "new" }, "answer");
  expect(openCard()).toMatchObject({ description: "new", description_version: 2 });
});

test("cardAbove names the neighbour, or null at the top", () => {
  expect([cardAbove(card("d")), cardAbove(card("b"))]).toEqual(["B", null]);
});
