import type { RunBrief } from "@/api/types";
import type { Message } from "./api";
import type { Outgoing } from "./outbox";

/** An author's messages stay under one name while they come at most this far apart. */
const GROUP_GAP = 5 * 60_000;

export interface Row {
  /** It stays the same when an outgoing message is confirmed. */
  key: string;
  entry: Message | Outgoing;
  startsDay: boolean;
  startsUnread: boolean;
  startsGroup: boolean;
}

/** An open run, below the messages of the place that it will answer in. */
export interface RunRow {
  key: string;
  run: RunBrief;
  entry?: undefined;
}

/** Adds a row for each open run. When one ends, its last message takes over its key, and so its place on the screen. */
export function withRuns(rows: Row[], runs: RunBrief[]): (Row | RunRow)[] {
  const lastRows = new Map(rows.map((row) => [runIdOf(row.entry), row]));
  const keyed = rows.map((row) => {
    const runId = runIdOf(row.entry);
    const takesOver = runId && lastRows.get(runId) === row && !runs.some(({ id }) => id === runId);
    return takesOver ? { ...row, key: runId } : row;
  });
  return [...keyed, ...runs.map((run) => ({ key: run.id, run }))];
}

/** Lays out messages, then those still on their way. A deleted message shows only if it has replies to lead to. */
export function rowsOf(messages: Message[], outgoing: Outgoing[], firstUnread?: number): Row[] {
  const shown = messages.filter((message) => !message.deleted || message.reply_count > 0);
  const unread = firstUnread === undefined ? undefined : shown.find((message) => message.number >= firstUnread);
  const entries = [...shown, ...outgoing.filter((entry) => !hasArrived(entry, messages))];

  return entries.map((entry, index) => {
    const before = entries[index - 1];
    const startsDay = !before || dayOf(before) !== dayOf(entry);
    const startsUnread = entry === unread;
    const startsGroup = !before || startsDay || startsUnread || !continues(before, entry);
    return { key: keyOf(entry), entry, startsDay, startsUnread, startsGroup };
  });
}

export function hasArrived(outgoing: Outgoing, messages: Message[]): boolean {
  return messages.some((message) => keyOf(message) === keyOf(outgoing));
}

export function isSent(entry: Message | Outgoing): entry is Message {
  return "id" in entry;
}

function keyOf(entry: Message | Outgoing): string {
  return isSent(entry) && !entry.client_id ? entry.id : `${entry.author.id} ${entry.client_id}`;
}

function runIdOf(entry: Row["entry"]): string | null {
  return isSent(entry) ? entry.run_id : null;
}

function dayOf({ created_at }: Row["entry"]): string {
  return new Date(created_at).toDateString();
}

function continues(before: Row["entry"], entry: Row["entry"]): boolean {
  return (
    // A run's message keeps the name that it streamed in under.
    !runIdOf(entry) &&
    before.author.id === entry.author.id &&
    Date.parse(entry.created_at) - Date.parse(before.created_at) < GROUP_GAP
  );
}
