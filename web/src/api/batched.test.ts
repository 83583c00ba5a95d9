import { expect, test, vi } from "vitest";
import { batched } from "./batched";

test("look-ups made together share a request, and a later one makes its own", async () => {
  const findAll = vi.fn(async (ids: string[]) => ids.filter((id) => id !== "hidden"));
  const find = batched(findAll, String);

  expect(await Promise.all(["a", "hidden", "a", "b"].map(find))).toEqual(["a", null, "a", "b"]);
  await find("c");
  expect(findAll.mock.calls).toEqual([[["a", "hidden", "b"]], [["c"]]]);
});

test("a request holds at most a hundred ids", async () => {
  const findAll = vi.fn(async (ids: string[]) => ids);
  const ids = Array.from({ length: 130 }, (_, index) => String(index));

  expect(await Promise.all(ids.map(batched(findAll, String)))).toEqual(ids);
  expect(findAll.mock.calls.map(([asked]) => asked.length)).toEqual([100, 30]);
});
