import { useCallback, useState } from "react";
import type { CardSummary } from "@/api/types";

/** The most cards that the server takes in one change. */
export const MOST_SELECTED = 200;

export type Selection = ReturnType<typeof useSelection>;

export function useSelection(shown: CardSummary[]) {
  const [picked, setPicked] = useState<ReadonlySet<string>>(new Set());
  return {
    picked,
    // What has left the list must not be changed unseen.
    refs: picked.size > 0 ? shown.filter(({ ref }) => picked.has(ref)).map(({ ref }) => ref) : [],
    toggle: useCallback(
      (ref: string) =>
        setPicked((now) => new Set(now.has(ref) ? [...now].filter((other) => other !== ref) : [...now, ref])),
      [],
    ),
    selectAll: () => setPicked(new Set(shown.slice(0, MOST_SELECTED).map(({ ref }) => ref))),
    clear: () => setPicked(new Set()),
  };
}
