import { bodyOf } from "./client";
import type { Page } from "./types";

const LARGEST_PAGE = 200;

type PageCall<Item> = (query: { limit: number; cursor?: string }) => Promise<{ data?: Page<Item> }>;

/** Follows a list's cursors to its end. */
export async function readAll<Item>(call: PageCall<Item>): Promise<Item[]> {
  return (await readUpTo(Number.POSITIVE_INFINITY, call)).items;
}

/** Reads `count` items, or all that there are, starting at `cursor`. */
export async function readUpTo<Item>(count: number, call: PageCall<Item>, cursor?: string): Promise<Page<Item>> {
  const items: Item[] = [];
  let next = cursor ?? null;
  do {
    const page = await bodyOf(call({ limit: Math.min(LARGEST_PAGE, count - items.length), cursor: next ?? undefined }));
    items.push(...page.items);
    next = page.next_cursor;
  } while (next && items.length < count);
  return { items, next_cursor: next };
}
