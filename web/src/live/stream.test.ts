import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { BACKLOG_LENGTH } from "./feed";
import { serveTab } from "./hub";
import { followStream, type Stream } from "./stream";

class FakeSource {
  static all: FakeSource[] = [];
  open = true;
  onmessage?: (message: { data: string; lastEventId: string }) => void;
  onerror?: () => void;

  constructor(readonly url: string) {
    FakeSource.all.push(this);
  }

  close() {
    this.open = false;
  }
}

/** Delivers on the fake clock. */
class FakePort {
  static isCut = false;
  other?: FakePort;
  onmessage?: (message: { data: unknown }) => void;

  postMessage(data: unknown) {
    if (!FakePort.isCut) setTimeout(() => this.other?.onmessage?.({ data }));
  }

  close() {}
}

class FakeWorker {
  port = new FakePort();

  constructor() {
    this.port.other = Object.assign(new FakePort(), { other: this.port });
    serveTab(this.port.other as unknown as MessagePort);
  }
}

const RELOADED_AT = 1000;
const streams: Stream[] = [];
const openUrls = () => FakeSource.all.filter((source) => source.open).map((source) => source.url);
const settle = () => vi.advanceTimersByTimeAsync(10);

async function openTab(cursor: number, memberId = "maya") {
  const tab = { seen: [] as unknown[], onReset: vi.fn(async () => RELOADED_AT), onFailed: vi.fn() };
  const onEvent = ({ seq, type }: { seq?: number; type: string }) => tab.seen.push(seq ?? type);
  const stream = followStream({ ...tab, source: { url: "/events", memberId }, cursor, onEvent, onConnected() {} });
  streams.push(stream);
  await settle();
  return { ...tab, ...stream };
}

async function send(type: string, seq?: number) {
  FakeSource.all.at(-1)?.onmessage?.({ data: JSON.stringify({ type, seq }), lastEventId: String(seq ?? "") });
  await settle();
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("EventSource", FakeSource).stubGlobal("SharedWorker", FakeWorker);
  vi.stubGlobal("window", new EventTarget()).stubGlobal("document", { hasFocus: () => false });
});

afterEach(async () => {
  for (const stream of streams.splice(0)) stream.close();
  await settle();
  expect(openUrls()).toEqual([]);
});

test("tabs share a stream, and each gets just the events after its own cursor", async () => {
  const first = await openTab(1);
  await send("card.updated", 2);
  await send("card.updated", 3);
  const [behind, ahead] = [await openTab(2), await openTab(4)];
  first.close();
  await send("card.updated", 4);
  await send("text.streamed");

  expect(openUrls()).toEqual(["/events?after=1"]);
  expect([first.seen, behind.seen, ahead.seen]).toEqual([[2, 3], [3, 4, "text.streamed"], ["text.streamed"]]);
});

test("another person gets a stream of their own", async () => {
  await openTab(1);
  await openTab(2, "tom");
  expect(openUrls()).toEqual(["/events?after=1", "/events?after=2"]);
});

test("a tab from before the backlog reloads, and the others do not", async () => {
  const first = await openTab(0);
  for (let seq = 1; seq <= BACKLOG_LENGTH + 1; seq++) await send("card.updated", seq);
  const [inTime, late] = [await openTab(1), await openTab(0)];

  expect(inTime.seen).toHaveLength(BACKLOG_LENGTH);
  expect([first, inTime, late].map((tab) => tab.onReset.mock.calls.length)).toEqual([0, 0, 1]);
});

test("a broken stream goes on from the last event after a pause", async () => {
  const tab = await openTab(1);
  await send("card.updated", 7);
  FakeSource.all.at(-1)?.onerror?.();
  expect(openUrls()).toEqual([]);
  await vi.advanceTimersByTimeAsync(500);
  expect(openUrls()).toEqual(["/events?after=7"]);
  expect(tab.onFailed.mock.calls).toEqual([[1]]);
});

test("events that come while a reset reloads are kept, even if the reload fails at first", async () => {
  const tab = await openTab(1);
  tab.onReset.mockRejectedValueOnce(new Error("offline"));
  await send("reset", RELOADED_AT - 1);
  await send("card.updated", RELOADED_AT);
  await send("card.updated", RELOADED_AT + 1);
  await vi.advanceTimersByTimeAsync(2000);
  expect(tab.seen).toEqual([RELOADED_AT + 1]);
});

test("a tab whose hub falls silent joins again and catches up", async () => {
  const tab = await openTab(1);
  FakePort.isCut = true;
  await send("card.updated", 2);
  await vi.advanceTimersByTimeAsync(25_000);
  FakePort.isCut = false;
  await vi.advanceTimersByTimeAsync(5000);
  expect(tab.seen).toEqual([2]);
});
