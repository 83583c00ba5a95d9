import { type Change, diffLines, diffWordsWithSpace } from "diff";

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

interface Edit {
  /** The lines of the base that it replaces. */
  from: number;
  to: number;
  text: string;
}

/** Makes both sides' edits to a text, unless they touch the same or neighbouring lines. */
export function combine(base: string, theirs: string, mine: string): string | undefined {
  const [their, my] = [editsOf(base, theirs), editsOf(base, mine)];
  if (!their || !my) return undefined;
  const lines = `${base}\n`.split(/(?<=\n)/);
  let combined = "";
  let reached = -1;
  for (const { from, to, text } of [...their, ...my].sort((a, b) => a.from - b.from)) {
    if (from <= reached) return undefined;
    combined += lines.slice(Math.max(reached, 0), from).join("") + text;
    reached = to;
  }
  return (combined + lines.slice(Math.max(reached, 0)).join("")).slice(0, -1);
}

function editsOf(base: string, edited: string): Edit[] | undefined {
  // With a line end added, the last line compares like any other.
  const changes = diffLines(`${base}\n`, `${edited}\n`, { timeout });
  if (!changes) return undefined;
  const edits: Edit[] = [];
  let line = 0;
  for (const { added, removed, count, value } of changes) {
    const from = line;
    if (!added) line += count;
    if (!added && !removed) continue;
    const begun = edits.at(-1)?.to === from ? edits.pop() : undefined;
    edits.push({ from: begun?.from ?? from, to: line, text: (begun?.text ?? "") + (added ? value : "") });
  }
  return edits;
}
