import { expect, test } from "vitest";
import { readAll, readUpTo } from "./paging";

const numbers = Array.from({ length: 450 }, (_, index) => index);

async function list({ limit, cursor = "0" }: { limit: number; cursor?: string }) {
  expect(limit).toBeLessThanOrEqual(200);
  const end = Number(cursor) + limit;
  return {
    data: { items: numbers.slice(Number(cursor), end), next_cursor: end < numbers.length ? String(end) : null },
  };
}

test("readAll follows every cursor", async () => {
  expect(await readAll(list)).toEqual(numbers);
});

test("readUpTo stops at the count and says where to go on", async () => {
  expect(await readUpTo(250, list, "10")).toEqual({ items: numbers.slice(10, 260), next_cursor: "260" });
});
