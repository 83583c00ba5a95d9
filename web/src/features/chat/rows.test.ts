import { expect, test } from "vitest";
import type { RunBrief } from "@/api/types";
import type { Message } from "./api";
import type { Outgoing } from "./outbox";
import { rowsOf, withRuns } from "./rows";

function said(number: number, author: string, time: string, more?: Partial<Message>): Message {
  const created_at = new Date(`2027-03-${time}`).toISOString();
  return { id: `m${number}`, number, author: { id: author }, created_at, reply_count: 0, ...more } as Message;
}

test("a group ends with its author, a pause, the day or what has been read", () => {
  const messages = [
    said(1, "sam", "01T23:40"),
    said(2, "sam", "01T23:41"),
    said(3, "kim", "01T23:42"),
    said(4, "kim", "01T23:59"),
    said(5, "kim", "02T00:00"),
    said(6, "kim", "02T00:01"),
  ];
  const rows = rowsOf(messages, [], 6);
  expect(rows.map((row) => row.startsGroup)).toEqual([true, false, true, true, true, true]);
  expect(rows.filter((row) => row.startsDay).map((row) => row.key)).toEqual(["m1", "m5"]);
});

test("a deleted message stays only for its replies, and passes the unread line on", () => {
  const messages = [
    said(1, "sam", "01T09:00", { deleted: true, reply_count: 1 }),
    said(2, "sam", "01T09:00", { deleted: true }),
    said(3, "sam", "01T09:00"),
  ];
  expect(rowsOf(messages, [], 2).map((row) => [row.key, row.startsUnread])).toEqual([
    ["m1", false],
    ["m3", true],
  ]);
});

test("an outgoing message gives its row to the confirmed one", () => {
  const confirmed = said(1, "sam", "01T09:00", { client_id: "c" });
  const outgoing = { author: confirmed.author, client_id: "c", created_at: confirmed.created_at } as Outgoing;
  expect(rowsOf([confirmed], [outgoing])).toMatchObject([{ key: rowsOf([], [outgoing])[0]?.key, entry: confirmed }]);
});

test("a run gives its row to its last message, once it has ended", () => {
  const rows = rowsOf([said(1, "ada", "01T09:00", { run_id: "r" }), said(2, "ada", "01T09:00", { run_id: "r" })], []);
  expect(withRuns(rows, [{ id: "r" } as RunBrief]).map(({ key }) => key)).toEqual(["m1", "m2", "r"]);
  expect(withRuns(rows, []).map(({ key }) => key)).toEqual(["m1", "r"]);
});
