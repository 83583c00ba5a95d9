import { create } from "zustand";
import type { Place } from "./api";

/** How often a typist says so again. They are shown for long enough to miss one. */
export const TYPING_INTERVAL = 2500;

export type Typist = Place & { member_id: string; name: string };

export const useTypists = create<Typist[]>(() => []);

export function startTyping(typist: Typist): void {
  stopTyping(typist.member_id);
  useTypists.setState((all) => [...all, typist], true);
  setTimeout(() => forget((other) => other === typist), 2 * TYPING_INTERVAL);
}

export function stopTyping(memberId: string): void {
  forget((typist) => typist.member_id === memberId);
}

function forget(matches: (typist: Typist) => boolean): void {
  useTypists.setState((all) => all.filter((typist) => !matches(typist)), true);
}
