import { expect, test } from "vitest";
import { markMatches } from "./markMatches";

const marked = (text: string, query: string) =>
  markMatches(text, query)
    .map(({ part, matches }) => (matches ? `[${part}]` : part))
    .join("");

test("the longest word of a query is marked, in any case and script", () => {
  expect(marked("Deploy the API, 明天发布", "de deploy api 发布")).toBe("[Deploy] the [API], 明天[发布]");
});

test("punctuation in a query is no pattern", () => {
  expect(marked("a (b) c", "(.*) \\")).toBe("a (b) c");
});
