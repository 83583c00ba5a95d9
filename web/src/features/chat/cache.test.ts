import type { InfiniteData } from "@tanstack/react-query";
import { beforeEach, expect, test } from "vitest";
import { queryClient } from "@/api/cache";
import { type Channel, chatKeys, type Message, type MessagePage } from "./api";
import { countMessage, storeCounts, storeMessage } from "./cache";

const place = { channel_id: "c", thread_id: null };
const key = chatKeys.messages(place);
const said = (number: number, more?: Partial<Message>) =>
  ({ ...place, id: `m${number}`, number, version: 1, body: "", ...more }) as Message;
const hold = (items: Message[], next_cursor: string | null) =>
  queryClient.setQueryData(key, { pages: [{ items, next_cursor }] });
const held = () => queryClient.getQueryData<InfiniteData<MessagePage>>(key)?.pages[0]?.items;

beforeEach(() => queryClient.clear());

test("a new message joins a window once, and only at the channel's end", () => {
  hold([said(1)], "1");
  storeMessage(said(2));
  expect(held()).toHaveLength(1);

  hold([said(1)], null);
  storeMessage(said(2));
  storeMessage(said(2));
  expect(held()).toEqual([said(1), said(2)]);
});

test("a message that comes out of turn has the window fetched again", async () => {
  hold([said(1)], null);
  storeMessage(said(3));
  expect(held()).toHaveLength(1);
  await expect.poll(() => queryClient.getQueryState(key)?.isInvalidated).toBe(true);
});

test("a late answer undoes nothing, and an event keeps a message's cards", () => {
  const cards = [{ ref: "WEB-1", title: "Plan" }];
  hold([said(1, { cards })], null);
  storeMessage(said(1, { version: 3, body: "third" }));
  storeMessage(said(1, { version: 2, body: "second" }));
  expect(held()).toMatchObject([{ body: "third", cards }]);
});

test("a message is counted once, and older counts do not hide it", () => {
  const read = { id: "c", last_number: 1, unread: 0 } as Channel;
  queryClient.setQueryData(chatKeys.channels, [read]);
  countMessage(said(2), false);
  countMessage(said(2), false);
  storeCounts(read);
  expect(queryClient.getQueryData(chatKeys.channels)).toMatchObject([{ last_number: 2, unread: 1 }]);
});
