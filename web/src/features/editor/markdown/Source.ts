import type { Node, Schema } from "@tiptap/pm/model";
import { readBlocks } from "./read";
import { isWhole, meaningOf, type Original, spell } from "./spelling";
import { write } from "./write";

interface Origin extends Original {
  /** The block that came before it, and the blank text on each side. */
  previous?: Origin;
  before: string;
  after: string;
  isLast: boolean;
}

interface Written {
  node: Node;
  text: string;
  origin?: Origin;
}

/** A block, and those after it that would run into it, as text does into code whose fence was never closed. */
interface Run {
  gap: string;
  block: Written;
  others: Node[];
}

/**
 * Reads markdown into blocks and writes them back. It remembers the text that each block came from,
 * so what nobody touched comes back byte for byte, and an edited block changes only where it was edited.
 */
export class Source {
  readonly #origins: Origin[] = [];
  // The editor keeps a node for as long as it is unchanged, so a keystroke costs one block.
  readonly #written = new WeakMap<Node, Written>();
  readonly #gaps = new WeakMap<Written, { after: Written; gap: string | undefined }>();

  read(text: string, schema: Schema): Node[] {
    let previous: Origin | undefined;
    return readBlocks(text, schema).map(({ node: bare, from, to }, place, blocks) => {
      const node = bare.type.create({ ...bare.attrs, origin: this.#origins.length }, bare.content);
      previous = {
        node,
        text: text.slice(from, to),
        previous,
        before: text.slice(blocks[place - 1]?.to ?? 0, from),
        after: text.slice(to, blocks[place + 1]?.from),
        isLast: place === blocks.length - 1,
      };
      this.#origins.push(previous);
      return node;
    });
  }

  write(doc: Node): string {
    const blocks = doc.children.map((node) => this.#writeBlock(node)).filter(({ text }) => text !== "");
    const [first, last] = [blocks[0]?.origin, blocks.at(-1)?.origin];

    const runs: Run[] = [];
    for (const [place, block] of blocks.entries()) {
      const gap = this.#gapBetween(blocks[place - 1], block);
      if (gap === undefined) runs.at(-1)?.others.push(block.node);
      else runs.push({ gap, block, others: [] });
    }
    return (
      (first && !first.previous ? first.before : "") + runs.map(writeRun).join("") + (last?.isLast ? last.after : "")
    );
  }

  #writeBlock(node: Node): Written {
    const known = this.#written.get(node);
    if (known) return known;
    const origin = this.#origins[node.attrs.origin ?? -1];
    const written = { node, origin, text: origin?.node.eq(node) ? origin.text : spell(node, origin) };
    this.#written.set(node, written);
    return written;
  }

  /** What to put between two blocks, or undefined if even a blank line would not keep them apart. */
  #gapBetween(upper: Written | undefined, lower: Written): string | undefined {
    if (!upper) return "";
    const known = this.#gaps.get(lower);
    if (known?.after === upper) return known.gap;
    const gap = findGap(upper, lower);
    this.#gaps.set(lower, { after: upper, gap });
    return gap;
  }
}

function findGap(upper: Written, lower: Written): string | undefined {
  const old = upper.origin && lower.origin?.previous === upper.origin ? lower.origin.before : undefined;
  if (old !== undefined && upper.text === upper.origin?.text && lower.text === lower.origin?.text) return old;
  if (upper.origin?.isLast && !isWhole(upper.text, write([upper.node], "escaped"))) return undefined;
  const meaning = write([upper.node, lower.node], "escaped");
  return [...new Set([old ?? "\n\n", "\n\n"])].find((gap) => meaningOf(upper.text + gap + lower.text) === meaning);
}

function writeRun({ gap, block, others }: Run): string {
  return gap + (others.length ? write([block.node, ...others], "escaped") : block.text);
}
