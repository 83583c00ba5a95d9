import { expect, test } from "vitest";
import type { Member } from "@/api/types";
import { whoWakes } from "./whoWakes";

const members = ["ada", "rex.2", "maya"].map(
  (handle) => ({ id: handle, handle, is_agent: handle !== "maya" }) as Member,
);

test.each([
  ["Any news?", ["ada"]],
  ["Over to @Rex.2.", ["rex.2"]],
  ["@maya can you look?", []],
  ["Run `@rex.2` or write to me@rex.2", ["ada"]],
])("on Ada's card, %j wakes %j", (text, woken) => {
  expect(whoWakes(text, members, ["ada"]).map(({ id }) => id)).toEqual(woken);
});
