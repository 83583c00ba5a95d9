import type { LiveEvent } from "./events";

/** How often the hub shows that it is alive, since a tab is not told when a shared worker dies. */
export const PULSE_INTERVAL = 10_000;

/** Tabs with the same source share a stream. */
export interface Source {
  url: string;
  memberId: string;
}

export type ToHub =
  | { type: "follow"; source: Source; cursor: number }
  | { type: "focus"; focused: boolean }
  | { type: "claim"; seq: number }
  | { type: "retry" | "leave" };

export type ToTab =
  | { type: "event"; event: LiveEvent }
  | { type: "failed"; failuresInARow: number }
  | { type: "granted"; seq: number }
  | { type: "connected" | "reset" | "pulse" };
