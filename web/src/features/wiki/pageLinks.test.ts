import { expect, test } from "vitest";
import { linkedPageIds } from "./pageLinks";

test("only links to this workspace's pages count, each once", () => {
  const [a, b, c] = ["a", "b", "c"].map((letter) => letter.repeat(20));
  const text = `[x](/w/acme/pages/${a}) https://here/w/acme/pages/${b}#top /w/acme/pages/${a}
    https://there/w/acme/pages/${c} /w/other/pages/${c} /w/acme/pages/new`;
  expect(linkedPageIds(text, "https://here", "acme")).toEqual([a, b]);
});

test("a list of many pages unfolds none", () => {
  const links = [..."abcdef"].map((letter) => `/w/acme/pages/${letter.repeat(20)}`);
  expect(linkedPageIds(links.slice(1).join(" "), "https://here", "acme")).toHaveLength(5);
  expect(linkedPageIds(links.join(" "), "https://here", "acme")).toEqual([]);
});
