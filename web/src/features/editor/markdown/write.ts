import type { Node } from "@tiptap/pm/model";
import { TableMap } from "@tiptap/pm/tables";
import type { BlockContent, ListItem, Table, TableCell } from "mdast";
import { gfmToMarkdown } from "mdast-util-gfm";
import { type Handle, type Options, toMarkdown } from "mdast-util-to-markdown";
import { linesOf, writeLines } from "./writeInline";

/**
 * The fewer backslashes, the kinder to agents and terminals, but only `escaped` always reads back the same.
 * That makes it the form in which meanings are compared.
 */
export type Manner = "as typed" | "with whole addresses" | "escaped";

// A backslash would cut a mention short.
const MENTION = /@[a-z0-9](?:[\w.-]*[a-z0-9])?/;
const ADDRESS = /\bhttps?:\/\/[\w./:%#?=&+@~-]*[a-z0-9/]/;

const writeText: Record<Manner, Handle> = {
  "as typed": ({ value }) => value,
  "with whole addresses": escapingAllBut(MENTION, ADDRESS),
  escaped: escapingAllBut(MENTION),
};

function escapingAllBut(...spared: RegExp[]): Handle {
  const pattern = new RegExp(`(${spared.map(({ source }) => source).join("|")})`, "i");
  return ({ value }: { value: string }, _, state, info) =>
    value
      .split(pattern)
      .map((part, place, parts) => {
        const [before, after] = [parts[place - 1]?.at(-1) ?? info.before, parts[place + 1]?.[0] ?? info.after];
        return place % 2 ? part : state.safe(part, { before, after });
      })
      .join("");
}

const extensions = [gfmToMarkdown({ tablePipeAlign: false })];

/** Writes blocks as markdown. `like` is a text whose list markers to take up. */
export function write(nodes: readonly Node[], manner: Manner, like = ""): string {
  const options: Options = {
    extensions,
    bullet: (/^ *([*+])\s/.exec(like)?.[1] as "*" | "+" | undefined) ?? "-",
    bulletOrdered: /^ *\d+\)/.test(like) ? ")" : ".",
    rule: "-",
    handlers: { text: writeText[manner] },
  };
  return toMarkdown({ type: "root", children: writeBlocks(nodes, manner) }, options).replace(/\n$/, "");
}

function writeBlocks(nodes: readonly Node[], manner: Manner): BlockContent[] {
  return nodes.flatMap((node): BlockContent | BlockContent[] => {
    const { attrs, children } = node;
    switch (node.type.name) {
      case "heading": {
        const text = writeLines(linesOf(node), " ");
        return text.length ? { type: "heading", depth: attrs.level, children: text } : [];
      }
      case "blockquote":
        return { type: "blockquote", children: writeBlocks(children, manner) };
      case "codeBlock": {
        const [lang, ...meta]: string[] = attrs.language?.split(" ") ?? [];
        return { type: "code", lang, meta: meta.join(" ") || null, value: node.textContent };
      }
      case "horizontalRule":
        return { type: "thematicBreak" };
      case "bulletList":
      case "orderedList": {
        const items = children.map((item) => writeItem(item, manner));
        // Blank lines between items are spelling, not meaning.
        const spread = attrs.loose && manner === "as typed";
        return { type: "list", ordered: node.type.name === "orderedList", start: attrs.start, spread, children: items };
      }
      case "table":
        return writeTable(node);
      default:
        return writeParagraphs(node, manner);
    }
  });
}

/** Markdown has no empty line inside a paragraph, so one starts the next paragraph. */
function writeParagraphs(node: Node, manner: Manner): BlockContent[] {
  const paragraphs: Node[][][] = [[]];
  for (const line of linesOf(node, { keepIndent: manner === "as typed" })) {
    if (line.length) paragraphs.at(-1)?.push(line);
    else paragraphs.push([]);
  }
  return paragraphs.flatMap((lines) => (lines.length ? { type: "paragraph", children: writeLines(lines, "\n") } : []));
}

function writeItem(item: Node, manner: Manner): ListItem {
  const children = writeBlocks(item.children, manner);
  // Only a list that starts at 1 with some text, or code, may follow a line without a gap.
  const isTight = children
    .slice(1)
    .every(
      (block) =>
        block.type === "code" ||
        (block.type === "list" && (block.start ?? 1) === 1 && block.children[0]?.children.length),
    );
  return { type: "listItem", checked: item.attrs.checked, spread: !isTight, children };
}

/** A markdown cell holds one line and spans nothing, while a pasted one may do more. */
function writeTable(table: Node): Table {
  const { map, width, height } = TableMap.get(table);
  const cellAt = (place: number) =>
    map.indexOf(map[place] ?? 0, Math.max(0, place - width)) === place ? table.nodeAt(map[place] ?? 0) : null;
  const row = (top: number) => Array.from({ length: width }, (_, left) => cellAt(top * width + left));
  return {
    type: "table",
    align: row(0).map((cell) => cell?.attrs.align ?? null),
    children: Array.from({ length: height }, (_, top) => ({ type: "tableRow", children: row(top).map(writeCell) })),
  };
}

function writeCell(cell: Node | null): TableCell {
  const lines: Node[][] = [];
  cell?.descendants((node) => {
    if (node.isTextblock) lines.push(...linesOf(node));
  });
  return { type: "tableCell", children: writeLines(lines, " ") };
}
