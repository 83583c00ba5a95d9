import type { LiveEvent } from "./events";
import type { ToTab } from "./protocol";

const FIRST_RETRY_DELAY = 500;
const LONGEST_RETRY_DELAY = 10_000;
export const BACKLOG_LENGTH = 500;

export type Follower = (message: ToTab) => void;

/** One event stream, passed on to every tab that follows it. */
export class Feed {
  readonly followers = new Set<Follower>();
  /** The latest events, for a tab that loaded its data just before them. It holds all that came after `backlogStart`. */
  private backlog: LiveEvent[] = [];
  private backlogStart: number;
  private claimedUpTo = 0;
  private failures = 0;
  private stream?: EventSource;
  private retryTimer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly url: string,
    private cursor: number,
  ) {
    this.backlogStart = cursor;
    this.connect();
  }

  add(follower: Follower, cursor: number): void {
    this.followers.add(follower);
    if (cursor < this.backlogStart) {
      follower({ type: "reset" });
      return;
    }
    for (const event of this.backlog) if (Number(event.seq) > cursor) follower({ type: "event", event });
    follower(this.failures > 0 ? { type: "failed", failuresInARow: this.failures } : { type: "connected" });
  }

  /** Is true only for the first to ask about an event. */
  claim(seq: number): boolean {
    if (seq <= this.claimedUpTo) return false;
    this.claimedUpTo = seq;
    return true;
  }

  retryNow(): void {
    if (!this.stream) this.connect();
  }

  close(): void {
    clearTimeout(this.retryTimer);
    this.stream?.close();
    this.stream = undefined;
  }

  private connect(): void {
    this.close();
    this.stream = new EventSource(`${this.url}?after=${this.cursor}`);
    this.stream.onmessage = (message) => this.receive(message);
    this.stream.onerror = () => this.retryLater();
  }

  private receive({ data, lastEventId }: MessageEvent<string>): void {
    const event: LiveEvent = JSON.parse(data);
    if (lastEventId) this.cursor = Number(lastEventId);
    if (event.type === "ready") {
      this.failures = 0;
      this.tellAll({ type: "connected" });
    } else if (event.type === "reset") {
      // The server goes on from here, so only the tabs start afresh.
      this.failures = 0;
      this.backlog = [];
      this.backlogStart = this.cursor;
      this.claimedUpTo = Math.min(this.claimedUpTo, this.cursor);
      this.tellAll({ type: "reset" });
    } else {
      if (event.seq) this.remember(event);
      this.tellAll({ type: "event", event });
    }
  }

  private remember(event: LiveEvent): void {
    if (this.backlog.push(event) > BACKLOG_LENGTH) this.backlogStart = Number(this.backlog.shift()?.seq);
  }

  private retryLater(): void {
    this.close();
    const delay = Math.min(LONGEST_RETRY_DELAY, FIRST_RETRY_DELAY * 2 ** this.failures);
    this.retryTimer = setTimeout(() => this.connect(), delay);
    this.tellAll({ type: "failed", failuresInARow: ++this.failures });
  }

  private tellAll(message: ToTab): void {
    for (const follower of this.followers) follower(message);
  }
}
