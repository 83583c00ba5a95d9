import type { Change } from "diff";

/** Puts `text` in the place of the characters from `from` to `to`. */
export interface TextEdit {
  from: number;
  to: number;
  text: string;
}

/** Turns a comparison of two texts into the edits that make the second from the first. */
export function editsFrom(changes: Change[]): TextEdit[] {
  const edits: TextEdit[] = [];
  let reached = 0;
  for (const { added, removed, value } of changes) {
    const from = reached;
    if (!added) reached += value.length;
    if (!added && !removed) continue;
    const begun = edits.at(-1)?.to === from ? edits.pop() : undefined;
    edits.push({ from: begun?.from ?? from, to: reached, text: (begun?.text ?? "") + (added ? value : "") });
  }
  return edits;
}

/** Makes edits that do not overlap. */
export function applyEdits(base: string, edits: TextEdit[]): string {
  let edited = "";
  let reached = 0;
  for (const { from, to, text } of edits.toSorted((a, b) => a.from - b.from || a.to - b.to)) {
    edited += base.slice(reached, from) + text;
    reached = to;
  }
  return edited + base.slice(reached);
}
