import { expect, test } from "vitest";
import type { Column } from "@/api/types";
import { card, done, letters, review, todo } from "@/test/cards";
import { applyEdit, cardToward, countOf, foldedColumnIds, type Lane, placeToward } from "./lanes";

function lane(column: Column, cards: string): Lane {
  return { column, cards: [...cards].map((letter) => card(letter, { column })), complete: true, status: "ready" };
}

const board = [lane(todo, "abc"), lane(review, ""), lane(done, "x")];

test.each([
  ["to the top", { column: todo, after: null }, ["bac", "", "x"]],
  ["down its column", { column: todo, after: "C" }, ["acb", "", "x"]],
  ["to an empty column", { column: review, after: null }, ["ac", "b", "x"]],
  ["below another column's card", { column: done, after: "X" }, ["ac", "", "xb"]],
  ["off the board", { archived: true }, ["ac", "", "x"]],
  ["nowhere", { priority: "high" }, ["abc", "", "x"]],
] as const)("an edit takes a card %s, also when it is made twice", (_, changes, expected) => {
  const edit = { card: card("b"), changes };
  for (const edits of [[edit], [edit, edit]]) {
    expect(edits.reduce(applyEdit, board).map(({ cards }) => letters(cards))).toEqual(expected);
  }
});

test("a column that is partly loaded takes its count from the server", () => {
  expect(countOf({ ...lane({ ...todo, card_count: 900 }, "ab"), complete: false })).toBe(900);
});

test("only empty columns off the working path fold, and none on an empty board", () => {
  expect(foldedColumnIds([lane(todo, "a"), lane(review, ""), lane(done, "")])).toEqual(["done"]);
  expect(foldedColumnIds([lane(todo, ""), lane(done, "")])).toEqual([]);
});

test("arrow keys step over empty columns and stop at the edges", () => {
  expect(cardToward(board, undefined, "down")?.id).toBe("a");
  expect(cardToward(board, { lane: 0, row: 2 }, "right")?.id).toBe("x");
  expect(cardToward(board, { lane: 0, row: 0 }, "up")).toBeUndefined();
});

test("a lifted card keeps its row where it can, and enters empty columns", () => {
  const from = { lane: 0, row: 1 };
  expect(placeToward(board, from, "up")).toEqual({ column: todo, after: null });
  expect(placeToward(board, from, "down")).toEqual({ column: todo, after: "C" });
  expect(placeToward(board, from, "right")).toEqual({ column: review, after: null });
  expect(placeToward(board, from, "left")).toBeUndefined();
});
