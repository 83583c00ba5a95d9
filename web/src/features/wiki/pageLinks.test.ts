import { expect, test } from "vitest";
import { linkedPageIds } from "./pageLinks";

test("only links to this workspace's pages count, each once", () => {
  const [a, b, c] = ["a", "b", "c"].map((letter) => letter.repeat(20));
  const text = `[x](/w/acme/pages/${a}) https://here/w/acme/pages/${b}#top /w/acme/pages/${a}
    https://there/w/acme/pages/${c} /w/other/pages/${c} /w/acme/pages/new`;
  expect(linkedPageIds(text, "https://here", "acme")).toEqual([a, b]);
});
