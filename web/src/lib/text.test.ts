import { expect, test } from "vitest";
import { initials, suggestHandle, suggestProjectKey, suggestSlug } from "./text";

test("suggestions drop accents and punctuation", () => {
  expect(suggestSlug("Crème & Co.")).toBe("creme-co");
  expect(suggestHandle("Zoë Müller")).toBe("zoe");
  expect(suggestProjectKey("2027 launch")).toBe("LAU");
  expect(suggestHandle("田中")).toBe("");
});

test("initials are of the first and last names", () => {
  expect(["Ada", "maya de okafor", ""].map(initials)).toEqual(["A", "MO", ""]);
});
