import { create } from "zustand";
import { messageOf } from "@/api/problem";
import type { Message, Place } from "./api";
import { postMessage } from "./messages";

/** A message that the server has not confirmed. Its `client_id` makes it harmless to send again. */
export type Outgoing = Place &
  Pick<Message, "author" | "body" | "files" | "created_at"> & { client_id: string; error?: string };

// Each has a key of its own, so tabs do not overwrite one another's. Signing out forgets them with the drafts.
const PREFIX = "deskmate.draft.outgoing.";

export const useOutbox = create<Outgoing[]>(leftFromLastTime);

/** Messages go out one at a time, so that they arrive in the order they were written. */
let queue = Promise.resolve();

export function send(message: Omit<Outgoing, "client_id" | "created_at">): void {
  const client_id = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const outgoing = { ...message, client_id, created_at: new Date().toISOString() };
  localStorage.setItem(PREFIX + client_id, JSON.stringify(outgoing));
  useOutbox.setState((all) => [...all, outgoing], true);
  deliver(outgoing);
}

export function deliver(outgoing: Outgoing): void {
  const { body, client_id, files } = outgoing;
  const setError = (error?: string) =>
    useOutbox.setState(
      (all) => all.map((other) => (other.client_id === client_id ? { ...other, error } : other)),
      true,
    );
  setError();
  queue = queue
    .then(() => postMessage(outgoing, { body, client_id, file_ids: files.map(({ id }) => id) }))
    .then(
      // The cache tells its readers a moment later, and the row must not blink out in between.
      () => void setTimeout(() => discard(outgoing)),
      (error) => setError(messageOf(error)),
    );
}

export function discard({ client_id }: Outgoing): void {
  localStorage.removeItem(PREFIX + client_id);
  useOutbox.setState((all) => all.filter((other) => other.client_id !== client_id), true);
}

function leftFromLastTime(): Outgoing[] {
  return Object.entries(localStorage)
    .filter(([key]) => key.startsWith(PREFIX))
    .map(([, stored]): Outgoing => ({ ...JSON.parse(stored), error: "The page was closed before it went out." }))
    .sort((a, b) => a.created_at.localeCompare(b.created_at));
}
