import { expect, test } from "vitest";
import { localPath } from "./localPath";

const origin = "https://desk.example";

test("a local path is kept with its query", () => {
  expect(localPath("/w/acme/cards/WEB-1?view=page", origin)).toBe("/w/acme/cards/WEB-1?view=page");
});

test.each([
  null,
  "",
  "https://other.example",
  "//other.example",
  "/\\other.example",
  "/\t/other.example",
  "/.//other.example",
])("%j is not followed", (next) => {
  expect(localPath(next, origin)).toBeUndefined();
});
