import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { followStream } from "./stream";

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

const page = Object.assign(new EventTarget(), { hidden: false });
const openUrls = () => FakeSource.all.filter((source) => source.open).map((source) => source.url);
const send = (type: string, lastEventId = "") =>
  FakeSource.all.at(-1)?.onmessage?.({ data: JSON.stringify({ type }), lastEventId });
const setHidden = (hidden: boolean) => Object.assign(page, { hidden }).dispatchEvent(new Event("visibilitychange"));
let stop: () => void;

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("EventSource", FakeSource).stubGlobal("document", page).stubGlobal("window", new EventTarget());
  stop = followStream({
    url: "/events",
    cursor: "1",
    onEvent() {},
    onConnected() {},
    onFailed() {},
    onReset: async () => "50",
  });
});

afterEach(() => {
  stop();
  expect(openUrls()).toEqual([]);
});

test("a hidden tab lets go of its connection, and resumes from the last event", () => {
  send("card.updated", "7");
  send("text.streamed");
  setHidden(true);
  expect(openUrls()).toEqual([]);
  setHidden(false);
  expect(openUrls()).toEqual(["/events?after=7"]);
});

test("a broken stream is opened again after a pause", async () => {
  FakeSource.all.at(-1)?.onerror?.();
  expect(openUrls()).toEqual([]);
  await vi.runAllTimersAsync();
  expect(openUrls()).toEqual(["/events?after=1"]);
});

test("a reset goes on from the cursor that the reload gives", async () => {
  send("reset");
  await vi.runAllTimersAsync();
  expect(openUrls()).toEqual(["/events?after=50"]);
});
