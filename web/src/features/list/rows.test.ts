import { expect, test } from "vitest";
import type { CardSummary } from "@/api/types";
import { type Group, type Row, rowsOf, targetAbove, targetAt, targetToward } from "./rows";

const card = (id: string) => ({ id, ref: id }) as CardSummary;
const group = (id: string, cards: string[], more: Partial<Group>) =>
  ({ id, heading: { label: id }, cards: cards.map(card), complete: true, receive() {}, ...more }) as Group;
const groupsWith = (more: Partial<Group>) => [
  group("todo", ["a", "b"], { complete: false, ...more }),
  group("done", ["c"], more),
];

test("a folded group shows only its heading, and an unfinished one ends in a row that loads more", () => {
  expect(rowsOf(groupsWith({}), ["done"]).map(({ kind }) => kind)).toEqual([
    "heading",
    "card",
    "card",
    "more",
    "heading",
  ]);
});

test("a pointer drops below the last ranked card whose middle it has passed, or else on a heading", () => {
  const keysAt = (rows: Row[]) => [-3, 1.4, 1.6, 3.9, 4.1, 99].map((depth) => targetAt(rows, depth)?.key);
  expect(keysAt(rowsOf(groupsWith({ ranked: true }), []))).toEqual(["todo", "todo", "a", "b", "done", "c"]);
  expect(keysAt(rowsOf(groupsWith({}), []))).toEqual(["todo", "todo", "todo", "todo", "done", "done"]);
  expect(targetAt(rowsOf(groupsWith({ receive: undefined }), []), 1)).toBeUndefined();
});

test("each arrow key moves a carried card by one place", () => {
  const rows = rowsOf(groupsWith({ ranked: true }), []);
  const start = targetAbove(rows, card("a")) as Row;
  expect(targetToward(rows, card("a"), start, -1)).toBeUndefined();
  expect(targetToward(rows, card("a"), start, 1)?.key).toBe("b");
});
