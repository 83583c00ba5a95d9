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

function dayOf({ created_at }: Row["entry"]): string {
  return new Date(created_at).toDateString();
}

function continues(before: Row["entry"], entry: Row["entry"]): boolean {
  return (
    before.author.id === entry.author.id && Date.parse(entry.created_at) - Date.parse(before.created_at) < GROUP_GAP
  );
}
