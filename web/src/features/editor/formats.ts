import type { ChainedCommands, Editor } from "@tiptap/core";
import {
  Bold,
  Code,
  Heading,
  Italic,
  List,
  ListChecks,
  ListOrdered,
  type LucideIcon,
  SquareCode,
  Strikethrough,
  Table,
  TextQuote,
} from "lucide-react";

export interface Format {
  label: string;
  /** Without one, the label is shown. */
  Icon?: LucideIcon;
  /** Given for a format that is switched on and off. */
  isOn?: (editor: Editor) => boolean;
  apply: (chain: ChainedCommands, editor: Editor) => ChainedCommands;
}

const within = (name: string) => (editor: Editor) => editor.isActive(name);
const isTask = (editor: Editor) => typeof editor.getAttributes("listItem").checked === "boolean";

export const textFormats: Format[] = [
  { label: "Bold", Icon: Bold, isOn: within("bold"), apply: (chain) => chain.toggleBold() },
  { label: "Italic", Icon: Italic, isOn: within("italic"), apply: (chain) => chain.toggleItalic() },
  { label: "Strikethrough", Icon: Strikethrough, isOn: within("strike"), apply: (chain) => chain.toggleStrike() },
  { label: "Code", Icon: Code, isOn: within("code"), apply: (chain) => chain.toggleCode() },
];

export const blockFormats: Format[] = [
  {
    label: "Heading",
    Icon: Heading,
    isOn: within("heading"),
    apply: (chain, editor) => chain.toggleHeading({ level: editor.getAttributes("heading").level ?? 2 }),
  },
  { label: "Bulleted list", Icon: List, isOn: within("bulletList"), apply: (chain) => chain.toggleBulletList() },
  {
    label: "Numbered list",
    Icon: ListOrdered,
    isOn: within("orderedList"),
    apply: (chain) => chain.toggleOrderedList(),
  },
  {
    label: "Tasks",
    Icon: ListChecks,
    isOn: isTask,
    apply: (chain, editor) =>
      (editor.isActive("listItem") ? chain : chain.toggleBulletList()).updateAttributes("listItem", {
        checked: isTask(editor) ? null : false,
      }),
  },
  { label: "Quote", Icon: TextQuote, isOn: within("blockquote"), apply: (chain) => chain.toggleBlockquote() },
  { label: "Code block", Icon: SquareCode, isOn: within("codeBlock"), apply: (chain) => chain.toggleCodeBlock() },
  { label: "Table", Icon: Table, apply: (chain) => chain.insertTable({ rows: 3, cols: 3 }) },
];

/** These take the place of the block formats inside a table, whose cells hold no blocks. */
export const tableFormats: Format[] = [
  { label: "Add row", apply: (chain) => chain.addRowAfter() },
  { label: "Add column", apply: (chain) => chain.addColumnAfter() },
  { label: "Delete row", apply: (chain) => chain.deleteRow() },
  { label: "Delete column", apply: (chain) => chain.deleteColumn() },
  { label: "Delete table", apply: (chain) => chain.deleteTable() },
];
