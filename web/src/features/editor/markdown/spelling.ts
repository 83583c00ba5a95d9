import type { Node } from "@tiptap/pm/model";
import { diffArrays } from "diff";
import { applyEdits, editsFrom, type TextEdit } from "@/lib/textEdits";
import { schema } from "../schema";
import { readBlocks } from "./read";
import { write } from "./write";

/** A block as it was read, and the markdown that it was read from. */
export interface Original {
  node: Node;
  text: string;
}

const WORDS = /[\p{L}\p{N}]+|[^\S\n]+|[\s\S]/gu;
const LINES = /[^\n]+|\n/g;
/** Bounds the work of one comparison. */
const maxEditLength = 2000;

/** Writes an edited block as near to its original as it can: the first way that means the same is taken. */
export function spell(node: Node, original?: Original): string {
  const meaning = write([node], "escaped");
  if (!meaning) return "";
  for (const text of ways(node, original)) {
    if (text !== undefined && (text === meaning || isWhole(text, meaning))) return text;
  }
  return meaning;
}

/** Whether text has this meaning and also ends, as an open fence or HTML comment does not. */
export function isWhole(text: string, meaning: string): boolean {
  return meaningOf(`${text}\n\n# End`) === `${meaning}\n\n# End`;
}

/** The same for all spellings of the same content. */
export function meaningOf(text: string): string {
  return write(
    readBlocks(text, schema).map(({ node }) => node),
    "escaped",
  );
}

function* ways(node: Node, original?: Original): Generator<string | undefined> {
  const manners = ["as typed", "with whole addresses"] as const;
  if (original) {
    for (const manner of manners) {
      const [before, after] = [write([original.node], manner, original.text), write([node], manner, original.text)];
      for (const pieces of [WORDS, LINES]) yield respell(before, after, original.text, pieces);
    }
  }
  for (const manner of manners) yield write([node], manner, original?.text);
}

/**
 * `before` and `after` are the block in our spelling, and `source` is `before` in its author's.
 * This makes both sets of edits to `before`, less the author's spellings of what has been edited.
 */
function respell(before: string, after: string, source: string, pieces: RegExp): string | undefined {
  const [edits, spellings] = [after, source].map((other) => editsBetween(before, other, pieces));
  if (!edits || !spellings) return undefined;
  const untouched = spellings.filter(({ from, to }) => !edits.some((edit) => edit.from < to && from < edit.to));
  return applyEdits(before, [...edits, ...untouched]);
}

function editsBetween(before: string, after: string, pieces: RegExp): TextEdit[] | undefined {
  const changes = diffArrays<string>(before.match(pieces) ?? [], after.match(pieces) ?? [], { maxEditLength });
  return changes && editsFrom(changes.map((change) => ({ ...change, value: change.value.join("") })));
}
