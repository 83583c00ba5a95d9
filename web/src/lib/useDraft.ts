import { useState } from "react";

const PREFIX = "deskmate.draft.";

/** State that survives a reload until it is set to null. Give the component a key if `place` can change. */
export function useDraft<Draft>(place: string): [Draft | null, (draft: Draft | null) => void] {
  const [draft, setDraft] = useState(() => readDraft<Draft>(place));
  const keep = (next: Draft | null) => {
    setDraft(next);
    writeDraft(place, next);
  };
  return [draft, keep];
}

export function hasDraft(place: string): boolean {
  return readDraft(place) !== null;
}

export function forgetDrafts(): void {
  for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX)) localStorage.removeItem(key);
}

export function writeDraft(place: string, draft: unknown): void {
  if (draft === null) localStorage.removeItem(PREFIX + place);
  else localStorage.setItem(PREFIX + place, JSON.stringify(draft));
}

export function readDraft<Draft>(place: string): Draft | null {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + place) ?? "null");
  } catch {
    return null;
  }
}
