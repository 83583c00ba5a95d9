import { useEffect, useState } from "react";
import type { StoredFile } from "@/features/files/api";
import { useMe } from "@/features/members/api";
import { useDraft } from "@/lib/useDraft";

export interface Unsaved {
  text: string;
  /** Uploads that are attached when the text is saved. */
  files: StoredFile[];
}

/** Unsaved work that survives a reload. If the browser has no room for it, `kept` is false and leaving asks first. */
export function usePageDraft<Draft extends Unsaved>(place: string) {
  const [draft, keep] = useDraft<Draft>(`${useMe().id}.page.${place}`);
  const [kept, setKept] = useState(true);

  useEffect(() => {
    if (kept) return;
    const ask = (event: Event) => event.preventDefault();
    addEventListener("beforeunload", ask);
    return () => removeEventListener("beforeunload", ask);
  }, [kept]);

  function setDraft(next: Draft | null) {
    try {
      keep(next);
      setKept(true);
    } catch {
      setKept(false);
    }
  }
  return { draft, setDraft, kept };
}
