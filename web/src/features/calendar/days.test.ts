import { expect, test } from "vitest";
import { daysOf, monthAround, turnMonth } from "./days";

test("a month is shown from the Monday on or before its first day", () => {
  expect([monthAround("2027-03-14")[0], monthAround("2027-08-31")[0]]).toEqual(["2027-03-01", "2027-07-26"]);
  expect([turnMonth("2027-01-31", 1), turnMonth("2027-01-31", -1)]).toEqual(["2027-02-01", "2026-12-01"]);
});

test("an all-day event does not reach the midnight that ends it", () => {
  const times = { starts_at: "2027-03-02T00:00:00Z", ends_at: "2027-03-04T00:00:00Z" };
  expect(daysOf({ id: "", feed: "", title: "", all_day: true, ...times })).toEqual(["2027-03-02", "2027-03-03"]);
});
