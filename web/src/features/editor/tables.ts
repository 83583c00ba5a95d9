import { type Editor, InputRule } from "@tiptap/core";
import { Fragment, type Node, type ResolvedPos } from "@tiptap/pm/model";
import { TextSelection } from "@tiptap/pm/state";
import { selectedRect } from "@tiptap/pm/tables";

export const TYPED_ROW = /^\|.+\|.+\|\s*$/;
const DIVIDER = /^(\|\s*:?-+:?\s*)+\|\s*$/;
const CELL_TEXT = /(?<=\|\s*)(?!\s)[^|]*?(?=\s*\|)/g;

/** Makes a table of a line such as `| Name | Size |`, with the caret in an empty row below it. */
export function startTable({ state, view, schema }: Editor): boolean {
  const { $from } = state.selection;
  const titles = typedCells($from);
  if ($from.depth > 1 || !titles) return false;

  const row = (cell: (title: Node) => Node) => schema.node("tableRow", null, titles.map(cell));
  const header = row((title) => schema.node("tableHeader", null, title));
  const empty = row(() => schema.node("tableCell", null, schema.node("paragraph")));
  const tr = state.tr.replaceWith($from.before(), $from.after(), schema.node("table", null, [header, empty]));
  view.dispatch(tr.setSelection(TextSelection.near(tr.doc.resolve($from.start() + header.nodeSize))));
  return true;
}

/** Spreads a whole row that is typed into one cell. */
export const rowRule = new InputRule({
  find: /\|$/,
  handler: ({ state: { tr, schema } }) => {
    const { $from } = tr.selection;
    const texts = typedCells($from);
    if (!texts || !isInBodyCell($from) || DIVIDER.test($from.parent.textContent)) return null;
    const row = $from.node(-2);
    if (row.childCount !== texts.length || textOf(row) !== textOf($from.parent)) return null;

    const cells = Fragment.from(texts.map((text, place) => schema.node("tableCell", row.child(place).attrs, text)));
    tr.replaceWith($from.start(-2), $from.end(-2), cells);
    tr.setSelection(TextSelection.near(tr.doc.resolve($from.start(-2) + cells.size), -1));
  },
});

/** Drops the dashes that markdown wants under a header, which the table no longer needs. */
export function dropDivider({ state, commands }: Editor): boolean {
  const { $from } = state.selection;
  const isDivider = isInBodyCell($from) && DIVIDER.test($from.parent.textContent);
  return isDivider && commands.deleteRange({ from: $from.start(), to: $from.end() });
}

function isInBodyCell($from: ResolvedPos): boolean {
  return $from.depth > 1 && $from.node(-1).type.name === "tableCell";
}

/** A paragraph for each cell, if the caret ends a paragraph that is typed as a row. */
function typedCells({ parent, parentOffset }: ResolvedPos): Node[] | undefined {
  const line = textOf(parent);
  if (parent.type.name !== "paragraph" || parentOffset < line.length || !TYPED_ROW.test(line)) return undefined;
  return [...line.matchAll(CELL_TEXT)].map(({ 0: text, index }) => parent.cut(index, index + text.length));
}

/** Goes to the next cell, adding a row at the end. From a last row that is still empty, it leaves the table. */
export function nextCell(editor: Editor): boolean {
  if (!editor.isActive("table")) return false;
  return leaveTable(editor) || editor.commands.goToNextCell() || editor.chain().addRowAfter().goToNextCell().run();
}

function leaveTable({ state, view, schema }: Editor): boolean {
  const { table, tableStart, top, left } = selectedRect(state);
  const row = table.child(top);
  if (top === 0 || top < table.childCount - 1 || left > 0 || textOf(row) !== "") return false;

  const end = tableStart + table.content.size;
  const tr = state.tr.insert(end + 1, schema.node("paragraph"));
  tr.setSelection(TextSelection.create(tr.doc, end + 2)).delete(end - row.nodeSize, end);
  view.dispatch(tr.scrollIntoView());
  return true;
}

/** Line breaks and images read as a line end. */
function textOf(node: Node): string {
  return node.textBetween(0, node.content.size, null, "\n");
}
