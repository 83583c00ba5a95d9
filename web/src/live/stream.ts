import type { LiveEvent } from "./events";

const FIRST_RETRY_DELAY = 500;
const LONGEST_RETRY_DELAY = 10_000;

interface StreamOptions {
  url: string;
  cursor: string;
  onEvent: (event: LiveEvent) => void;
  /** Reloads everything, and resolves to the cursor to go on from. */
  onReset: () => Promise<string>;
  onConnected: () => void;
  onFailed: (failuresInARow: number) => void;
}

/**
 * Follows the event stream until the returned function is called. A hidden tab gives its connection up,
 * because browsers allow only six to a host, and catches up from its cursor when it is shown again.
 */
export function followStream({
  url,
  cursor: start,
  onEvent,
  onReset,
  onConnected,
  onFailed,
}: StreamOptions): () => void {
  /** Null once the server has told us to start afresh. */
  let cursor: string | null = start;
  let failures = 0;
  let attempt = new AbortController();

  async function connect() {
    attempt.abort();
    if (document.hidden) return;
    attempt = new AbortController();
    const { signal } = attempt;

    cursor ??= await onReset().catch(() => null);
    if (signal.aborted) return;
    if (cursor === null) return retry();

    const source = new EventSource(`${url}?after=${encodeURIComponent(cursor)}`);
    signal.addEventListener("abort", () => source.close());
    source.onmessage = receive;
    source.onerror = retry;
  }

  function receive(message: MessageEvent<string>) {
    const event: LiveEvent = JSON.parse(message.data);
    cursor = message.lastEventId || cursor;
    if (event.type === "reset") {
      cursor = null;
      void connect();
    } else if (event.type === "ready") {
      failures = 0;
      onConnected();
    } else onEvent(event);
  }

  function retry() {
    attempt.abort();
    attempt = new AbortController();
    const timer = setTimeout(connect, Math.min(LONGEST_RETRY_DELAY, FIRST_RETRY_DELAY * 2 ** failures));
    attempt.signal.addEventListener("abort", () => clearTimeout(timer));
    onFailed(++failures);
  }

  void connect();
  document.addEventListener("visibilitychange", connect);
  window.addEventListener("online", connect);
  return () => {
    attempt.abort();
    document.removeEventListener("visibilitychange", connect);
    window.removeEventListener("online", connect);
  };
}
