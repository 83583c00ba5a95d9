import type { LiveEvent } from "./events";
import { PULSE_INTERVAL, type Source, type ToHub, type ToTab } from "./protocol";

const LONGEST_SILENCE = 3 * PULSE_INTERVAL;
const RELOAD_RETRY_DELAY = 2000;

interface StreamOptions {
  source: Source;
  cursor: number;
  onEvent: (event: LiveEvent) => void;
  /** Reloads everything, and resolves to the cursor to go on from. */
  onReset: () => Promise<number>;
  onConnected: () => void;
  onFailed: (failuresInARow: number) => void;
}

export interface Stream {
  /** Of all the tabs that ask about an event, one gets to `act`; none does while a tab has the focus. */
  onceIfAway: (seq: number, act: () => void) => void;
  close: () => void;
}

/** Follows the event stream through the hub that all tabs share, because browsers allow only six connections to a host. */
export function followStream({ source, cursor, onEvent, onReset, onConnected, onFailed }: StreamOptions): Stream {
  const following = new AbortController();
  const claims = new Map<number, () => void>();
  let port: MessagePort | undefined;
  let isOutdated = false;
  let failedReloads = 0;
  let joinTimer: ReturnType<typeof setTimeout> | undefined;

  /** Each join takes a new port, so nothing sent before it can overtake the events that it asks for. */
  async function join() {
    if (isOutdated && !(await reload())) return;
    const previous = port;
    port = connectToHub();
    port.onmessage = ({ data }) => receive(data);
    tellFocus();
    tell({ type: "follow", source, cursor });
    part(previous);
    joinAfter(LONGEST_SILENCE);
  }

  async function reload(): Promise<boolean> {
    clearTimeout(joinTimer);
    const fresh = await onReset().catch(() => null);
    if (following.signal.aborted) return false;
    if (fresh === null) {
      joinAfter(RELOAD_RETRY_DELAY);
      onFailed(++failedReloads);
      return false;
    }
    cursor = fresh;
    failedReloads = 0;
    isOutdated = false;
    return true;
  }

  function receive(message: ToTab) {
    if (message.type === "granted") claims.get(message.seq)?.();
    if (isOutdated) return;
    joinAfter(LONGEST_SILENCE);
    if (message.type === "event") take(message.event);
    else if (message.type === "connected") onConnected();
    else if (message.type === "failed") onFailed(message.failuresInARow);
    else if (message.type === "reset") {
      isOutdated = true;
      void join();
    }
  }

  function take(event: LiveEvent) {
    // This tab's data may be newer than the shared stream.
    if (event.seq && event.seq <= cursor) return;
    cursor = event.seq ?? cursor;
    onEvent(event);
  }

  function joinAfter(delay: number) {
    clearTimeout(joinTimer);
    joinTimer = setTimeout(join, delay);
  }

  function leave() {
    clearTimeout(joinTimer);
    part(port);
    port = undefined;
  }

  const tell = (message: ToHub) => port?.postMessage(message);
  const tellFocus = () => tell({ type: "focus", focused: document.hasFocus() });
  const retry = () => tell({ type: "retry" });

  const { signal } = following;
  for (const type of ["focus", "blur"]) window.addEventListener(type, tellFocus, { signal });
  for (const type of ["focus", "online"]) window.addEventListener(type, retry, { signal });
  window.addEventListener("pagehide", leave, { signal });
  window.addEventListener("pageshow", ({ persisted }) => persisted && join(), { signal });
  void join();

  return {
    onceIfAway(seq, act) {
      claims.set(seq, act);
      tell({ type: "claim", seq });
    },
    close() {
      following.abort();
      leave();
    },
  };
}

/** A shared worker needs no secure context. The few browsers without one run the same hub in each tab. */
function connectToHub(): MessagePort {
  if (typeof SharedWorker !== "undefined")
    return new SharedWorker(new URL("./worker.ts", import.meta.url), { type: "module" }).port;
  const { port1, port2 } = new MessageChannel();
  void import("./hub").then(({ serveTab }) => serveTab(port2));
  return port1;
}

function part(port: MessagePort | undefined): void {
  if (!port) return;
  port.onmessage = null;
  port.postMessage({ type: "leave" } satisfies ToHub);
}
