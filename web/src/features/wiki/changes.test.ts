import { expect, test } from "vitest";
import { combine, compare } from "./changes";

const BASE = "one\n\ntwo\n\nthree";

test("edits to different paragraphs combine", () => {
  expect(combine(BASE, "ONE\n\ntwo\n\nthree", `${BASE}\n\nfour`)).toBe("ONE\n\ntwo\n\nthree\n\nfour");
  expect(combine(BASE, "one\n\ntwo\n\nTHREE\n", "two\n\nthree")).toBe("two\n\nTHREE\n");
});

test("edits to the same place do not", () => {
  expect(combine(BASE, BASE.replace("two", "2"), BASE.replace("two", "II"))).toBeUndefined();
  expect(combine(BASE, `${BASE}\nfour`, `${BASE}\nfive`)).toBeUndefined();
  expect(combine(BASE, "three", BASE.replace("two", "II"))).toBeUndefined();
});

test("a reworded line has its changed words marked", () => {
  const marked = compare("Ship on Friday\n", "Ship on Monday\n").map(({ kind, words }) => [
    kind,
    words?.find((word) => word.added || word.removed)?.value,
  ]);
  expect(marked).toEqual([
    ["removed", "Friday"],
    ["added", "Monday"],
  ]);
});
