import { expect, test } from "vitest";
import { card } from "@/test/cards";
import { matches, readListSearch } from "./filter";

test("a card must meet every part of a filter, where none means nobody", () => {
  const bug = card("a", { labels: ["Bug"], sprint_id: "s" });
  expect(matches(bug, { label: "Bug", assignee_id: "none", priority: "none", sprint_id: "s" })).toBe(true);
  expect(matches(bug, { label: "Bug", sprint_id: "none" })).toBe(false);
  expect(matches(bug, { label: "Bu" })).toBe(false);
});

test("an address keeps only what a list knows", () => {
  expect(readListSearch({ label: 2027, sort: "sideways", other: "x" })).toEqual({ label: "2027" });
});
