import { expect, test } from "vitest";
import { addPiece } from "./streamedText";

const soFar = { step: 3, text: "Hi 👋", reasoning: "" };

test.each([
  ["joins a piece at its UTF-16 offset", { offset: 5, text: "!" }, { text: "Hi 👋!" }],
  ["drops a piece that would leave a gap", { offset: 9, text: "late" }, {}],
  ["starts afresh at offset 0", { offset: 0, text: "Again" }, { text: "Again" }],
  ["keeps reasoning apart", { field: "reasoning", offset: 0, text: "Hm" }, { reasoning: "Hm" }],
  ["forgets the step before", { step: 5, offset: 0, text: "Next" }, { step: 5, text: "Next" }],
  ["ignores an earlier step", { step: 1, offset: 0, text: "Old" }, {}],
] as const)("addPiece %s", (_, piece, changes) => {
  expect(addPiece(soFar, { run_id: "run", step: 3, field: "text", ...piece })).toEqual({ ...soFar, ...changes });
});
