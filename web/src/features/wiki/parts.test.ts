import { expect, test } from "vitest";
import { splitIntoParts } from "./parts";

test("a text is cut only between top-level blocks, and nothing is lost", () => {
  const blocks = ["# Title\n\n", "````\n```\n\ncode\n````\n\n", "- item\n\n  more of it\n\n", "End"];
  expect(splitIntoParts(blocks.join(""), 1)).toEqual(blocks);
  expect(splitIntoParts(blocks.join(""))).toEqual([blocks.join("")]);
});
