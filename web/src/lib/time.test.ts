import { expect, test } from "vitest";
import { addDays, formatMinutes, parseMinutes } from "./time";

test("time is read as people write it, and never guessed", () => {
  expect(["45m", "1h 30m", "1,5 hours", "1:30", " 2H"].map(parseMinutes)).toEqual([45, 90, 90, 90, 120]);
  expect(["2", "", "1h30", "1:75", "-1h"].map(parseMinutes)).toEqual(Array(5).fill(undefined));
  expect([0, 45, 120, 130].map(formatMinutes)).toEqual(["0m", "45m", "2h", "2h 10m"]);
});

test("days count on through a change of clocks", () => {
  expect(addDays("2027-03-13", 2)).toBe("2027-03-15");
});
