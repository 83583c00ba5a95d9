import type { Mark, Node } from "@tiptap/pm/model";
import type { PhrasingContent } from "mdast";
import { schema } from "../schema";

const WRAPPERS = { bold: "strong", italic: "emphasis", strike: "delete" } as const;

/** A text block's lines, without the spaces at their ends, which markdown ignores. */
export function linesOf(block: Node, { keepIndent = false } = {}): Node[][] {
  const lines: Node[][] = [[]];
  for (const node of block.children) {
    if (node.type.name === "hardBreak") lines.push([]);
    else lines.at(-1)?.push(...splitOffSpaces(node));
  }
  return lines.map((line) => {
    const first = line.findIndex(isSolid);
    return first < 0 ? [] : line.slice(keepIndent ? 0 : first, line.findLastIndex(isSolid) + 1);
  });
}

/** Emphasis cannot begin or end with a space, so those are kept apart from the words. */
function splitOffSpaces(node: Node): Node[] {
  const { text, marks } = node;
  if (!text || isCode(node)) return [node];
  const start = text.length - text.trimStart().length;
  const end = Math.max(start, text.trimEnd().length);
  const parts = [text.slice(0, start), text.slice(start, end), text.slice(end)];
  return parts.flatMap((part) => (part ? schema.text(part, marks) : []));
}

/** Writes the lines that have text, with `separator` between them. */
export function writeLines(lines: Node[][], separator: string): PhrasingContent[] {
  const nodes = lines.flatMap((line) => (line.length ? [schema.text(separator), ...line] : [])).slice(1);
  return writeNodes(nodes, []);
}

/** Nests flat marks: the one that reaches furthest goes outside. */
function writeNodes(nodes: Node[], open: Mark[]): PhrasingContent[] {
  const written: PhrasingContent[] = [];
  for (let at = 0, node = nodes[0]; node; node = nodes[at]) {
    const marks = isSolid(node) ? node.marks.filter((mark) => mark.type.name !== "code" && !mark.isInSet(open)) : [];
    const [widest] = marks.map((mark) => ({ mark, end: reach(nodes, at, mark) })).sort((a, b) => b.end - a.end);
    const next = widest
      ? wrap(widest.mark, writeNodes(nodes.slice(at, widest.end), [...open, widest.mark]))
      : leaf(node);
    const last = written.at(-1);
    if (last?.type === next.type && "value" in last && "value" in next) last.value += next.value;
    else written.push(next);
    at = widest?.end ?? at + 1;
  }
  return written;
}

/** Where a mark ends: after its last word. It carries over a line end. */
function reach(nodes: Node[], from: number, mark: Mark): number {
  let end = from;
  for (let at = from, node = nodes[at]; node; node = nodes[++at]) {
    if (!mark.isInSet(node.marks) && (isSolid(node) || node.text !== "\n")) break;
    if (isSolid(node)) end = at + 1;
  }
  return end;
}

function wrap({ type, attrs }: Mark, children: PhrasingContent[]): PhrasingContent {
  if (type.name === "link") return { type: "link", url: attrs.href, title: attrs.title, children };
  return { type: WRAPPERS[type.name as keyof typeof WRAPPERS], children };
}

function leaf(node: Node): PhrasingContent {
  if (node.text) return { type: isCode(node) ? "inlineCode" : "text", value: node.text };
  return { type: "image", url: node.attrs.src, alt: node.attrs.alt, title: node.attrs.title };
}

function isSolid(node: Node): boolean {
  return node.text?.trim() !== "" || isCode(node);
}

function isCode(node: Node): boolean {
  return node.marks.some((mark) => mark.type.name === "code");
}
