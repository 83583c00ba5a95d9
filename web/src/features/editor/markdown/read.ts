import type { JSONContent } from "@tiptap/core";
import type { Node, Schema } from "@tiptap/pm/model";
import type { List, ListItem, Nodes, PhrasingContent, RootContent, Table } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { gfmFromMarkdown } from "mdast-util-gfm";
import { gfm } from "micromark-extension-gfm";

type Marks = NonNullable<JSONContent["marks"]>;

export interface Block {
  node: Node;
  /** Where it stands in the text, from the start of its first line. */
  from: number;
  to: number;
}

// Without definitions, a block means the same alone as among others. They, and what refers to them, are edited as text.
const dialect = {
  extensions: [gfm(), { disable: { null: ["definition", "gfmFootnoteDefinition"] } }],
  mdastExtensions: [gfmFromMarkdown()],
};
const MARK_NAMES = { strong: "bold", emphasis: "italic", delete: "strike" };

/** Reads markdown into the editor's top-level blocks, with the parser that also renders it. */
export function readBlocks(text: string, schema: Schema): Block[] {
  // The parser's offsets leave out a byte order mark.
  const body = text.replace(/^\uFEFF/, "");
  const skipped = text.length - body.length;
  return fromMarkdown(body, dialect).children.map((block) => {
    const { offset = 0, column = 1 } = block.position?.start ?? {};
    return {
      node: schema.nodeFromJSON(readBlock(block)),
      from: skipped + offset - (column - 1),
      to: skipped + (block.position?.end.offset ?? 0),
    };
  });
}

function readBlock(block: RootContent): JSONContent {
  switch (block.type) {
    case "paragraph":
      return paragraph(readInline(block.children));
    case "heading":
      return { type: "heading", attrs: { level: block.depth }, content: readInline(block.children) };
    case "blockquote":
      return { type: "blockquote", content: block.children.length ? block.children.map(readBlock) : [paragraph()] };
    case "code":
      return {
        type: "codeBlock",
        attrs: { language: [block.lang, block.meta].filter(Boolean).join(" ") || null },
        content: textNodes(block.value.replace(/\r\n?/g, "\n")),
      };
    case "thematicBreak":
      return { type: "horizontalRule" };
    case "list":
      return readList(block);
    case "table":
      return readTable(block);
    default:
      return paragraph(readLiteral(block));
  }
}

function readList({ ordered, start, spread, children }: List): JSONContent {
  const attrs = { start: start ?? 1, loose: Boolean(spread || children.some((item) => item.spread)) };
  return { type: ordered ? "orderedList" : "bulletList", attrs, content: children.map(readItem) };
}

function readItem({ checked = null, children }: ListItem): JSONContent {
  const content = children.map(readBlock);
  if (content[0]?.type !== "paragraph") content.unshift(paragraph());
  return { type: "listItem", attrs: { checked }, content };
}

function readTable({ align, children: rows }: Table): JSONContent {
  const width = rows.reduce((widest, row) => Math.max(widest, row.children.length), 0);
  const content = rows.map((row, place) => ({
    type: "tableRow",
    content: Array.from({ length: width }, (_, column) => ({
      type: place === 0 ? "tableHeader" : "tableCell",
      attrs: { align: align?.[column] ?? null },
      content: [paragraph(readInline(row.children[column]?.children ?? []))],
    })),
  }));
  return { type: "table", content };
}

function readInline(nodes: PhrasingContent[], marks: Marks = []): JSONContent[] {
  const adding = (type: string, attrs?: object) => [...marks.filter((mark) => mark.type !== type), { type, attrs }];
  return nodes.flatMap((node) => {
    switch (node.type) {
      case "strong":
      case "emphasis":
      case "delete":
        return readInline(node.children, adding(MARK_NAMES[node.type]));
      case "inlineCode":
        return textNodes(node.value.replace(/\r\n?|\n/g, " "), adding("code"));
      case "link": {
        // A bare address is text that links itself. It starts where its own text does.
        const isBare = node.position?.start.offset === node.children[0]?.position?.start.offset;
        return readInline(node.children, isBare ? marks : adding("link", { href: node.url, title: node.title }));
      }
      case "image":
        return { type: "image", attrs: { src: node.url, alt: node.alt, title: node.title }, marks };
      case "break":
        return { type: "hardBreak", marks };
      default:
        return readLiteral(node, marks);
    }
  });
}

/** Text, and HTML, which is shown as text. A line end is a line break here, as it is when rendered. */
function readLiteral(node: Nodes, marks: Marks = []): JSONContent[] {
  const lines = ("value" in node ? node.value : "").split(/\r\n?|\n/);
  return lines.flatMap((line) => [{ type: "hardBreak", marks }, ...textNodes(line, marks)]).slice(1);
}

function paragraph(content: JSONContent[] = []): JSONContent {
  return { type: "paragraph", content };
}

function textNodes(text: string, marks: Marks = []): JSONContent[] {
  return text ? [{ type: "text", text, marks }] : [];
}
