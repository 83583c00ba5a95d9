import { type Change, diffLines, diffWordsWithSpace } from "diff";
import { applyEdits, editsFrom } from "@/lib/textEdits";

/** How long a comparison may take, in milliseconds, before it is given up. */
const timeout = 1000;
const MAX_WORDWISE = 10_000;

export interface Passage {
  kind: "same" | "added" | "removed";
  text: string;
  /** The text in pieces, with those that differ marked, if it was reworded and not replaced. */
  words?: Change[];
}

/** Compares two texts by lines, and a line with the one that took its place by words. */
export function compare(before: string, after: string): Passage[] {
  const changes = diffLines(before, after, { timeout, ignoreNewlineAtEof: true });
  if (!changes)
    return [
      { kind: "removed", text: before },
      { kind: "added", text: after },
    ];

  const passages = changes.map(({ added, removed, value }): Passage => {
    if (added) return { kind: "added", text: value };
    return { kind: removed ? "removed" : "same", text: value };
  });
  passages.forEach((old, place) => {
    const next = passages[place + 1];
    if (old.kind !== "removed" || next?.kind !== "added" || old.text.length + next.text.length > MAX_WORDWISE) return;
    const words = diffWordsWithSpace(old.text, next.text, { maxEditLength: 200 });
    old.words = words?.filter((word) => !word.added);
    next.words = words?.filter((word) => !word.removed);
  });
  return passages;
}

/** Makes both sides' edits to a text, unless they touch the same or neighbouring lines. */
export function combine(base: string, theirs: string, mine: string): string | undefined {
  // With a line end added, the last line compares like any other.
  const [their, my] = [theirs, mine].map((edited) => diffLines(`${base}\n`, `${edited}\n`, { timeout }));
  if (!their || !my) return undefined;
  const edits = [...editsFrom(their), ...editsFrom(my)].sort((a, b) => a.from - b.from);
  const touch = edits.some(({ from }, place) => from <= (edits[place - 1]?.to ?? -1));
  return touch ? undefined : applyEdits(`${base}\n`, edits).slice(0, -1);
}
