import { type Editor, Extension } from "@tiptap/core";
import { Fragment, type ResolvedPos, Slice } from "@tiptap/pm/model";
import { EditorState, Plugin, Selection, type Transaction } from "@tiptap/pm/state";
import { isInTable } from "@tiptap/pm/tables";
import type { EditorView } from "@tiptap/pm/view";
import { toMarkdown } from "mdast-util-to-markdown";
import type { Source } from "./markdown/Source";
import { tidyOfficeHtml } from "./officeHtml";
import { MAX_FORMATTED } from "./props";

/** Stands for the caret while the text around it is written as markdown. */
const CARET = "\uE000";

/** Reads pasted plain text as markdown. Where it is too long to format, `onTooLong` gets the whole text with it in place. */
export function pasting(source: Source, onTooLong: (markdown: string) => void) {
  function take(view: EditorView, text: string): boolean {
    const { state } = view;
    if (text.length > MAX_FORMATTED) {
      onTooLong(source.write(state.tr.insertText(CARET).doc).replace(CARET, () => text));
      return true;
    }
    const { parent } = state.tr.deleteSelection().selection.$from;
    // Words that join a sentence stay as they are: `__init__` is not meant to be bold.
    const isLiteral =
      parent.type.spec.code || isInTable(state) || (parent.content.size > 0 && !text.trim().includes("\n"));
    if (!isLiteral) insertMarkdown(view, source, text);
    return !isLiteral;
  }

  const plugin = new Plugin({
    props: {
      transformPastedHTML: tidyOfficeHtml,
      handlePaste(view, { clipboardData }) {
        const text = clipboardData?.getData("text/plain") ?? "";
        if (!clipboardData || !text.trim()) return false;
        // A code editor offers HTML too, which holds only its colours.
        const codeEditor = clipboardData.getData("vscode-editor-data");
        if (codeEditor) return take(view, asMarkdown(text, codeEditor)) || view.pasteText(text);
        return (!clipboardData.types.includes("text/html") || text.length > MAX_FORMATTED) && take(view, text);
      },
      handleDOMEvents: {
        // Dictation and phone keyboards' clipboards bring many words as if they were typed.
        beforeinput(view, event) {
          const isTaken =
            event.inputType === "insertText" && /\S\s+\S/.test(event.data ?? "") && take(view, event.data ?? "");
          if (isTaken) event.preventDefault();
          return isTaken;
        },
      },
    },
  });
  return Extension.create({ name: "pasting", addProseMirrorPlugins: () => [plugin] });
}

/** Lines of a program become a block of code. `origin` is what the code editor says of them. */
function asMarkdown(text: string, origin: string): string {
  const lang = /"mode":"([^"]+)"/.exec(origin)?.[1] ?? "plaintext";
  if (["markdown", "plaintext"].includes(lang) || !text.trim().includes("\n")) return text;
  return toMarkdown({ type: "code", lang, value: text.replaceAll("\r\n", "\n").trimEnd() }).trimEnd();
}

/** The end of a longer text may be out of view, so the caret starts at its top. */
const SCREENFUL = 2000;

/** Replaces the whole text, and forgets what could be undone. */
export function showMarkdown({ view }: Editor, source: Source, markdown: string): void {
  const { schema, plugins } = view.state;
  const doc = schema.topNodeType.createAndFill(null, readInto(view, source, markdown)) ?? undefined;
  const state = EditorState.create({ schema, doc, plugins, selection: doc && Selection.atEnd(doc) });
  const tr = keepTrailingSpace(state.tr, markdown).setMeta("addToHistory", false);
  if (markdown.length > SCREENFUL) tr.setSelection(Selection.atStart(tr.doc));
  view.updateState(state.apply(tr));
}

export function insertMarkdown(view: EditorView, source: Source, markdown: string): void {
  const blocks = readInto(view, source, markdown);
  const tr = view.state.tr.deleteSelection();
  const { $from } = tr.selection;
  if ($from.depth === 1 && $from.parent.type.name === "paragraph" && $from.parent.content.size === 0) {
    // Whole blocks keep their place in the source, and so their spelling.
    tr.replaceWith($from.before(), $from.after(), blocks);
    tr.setSelection(Selection.near(tr.doc.resolve($from.before() + blocks.size), -1));
  } else if (isInEmptyItem($from) && blocks.childCount === 1 && blocks.child(0).type.name.endsWith("List")) {
    const items = blocks.child(0).content;
    tr.replaceWith($from.before(-1), $from.after(-1), items);
    tr.setSelection(Selection.near(tr.doc.resolve($from.before(-1) + items.size), -1));
  } else {
    const isOneLine = blocks.firstChild?.type.name === "paragraph" && !markdown.trim().includes("\n");
    tr.replaceSelection(isOneLine ? Slice.maxOpen(blocks) : new Slice(blocks, 0, 0));
  }
  view.dispatch(keepTrailingSpace(tr, markdown).scrollIntoView());
}

function isInEmptyItem($from: ResolvedPos): boolean {
  const item = $from.depth > 1 && $from.node(-1);
  return item && item.type.name === "listItem" && item.childCount === 1 && $from.parent.content.size === 0;
}

/** Markdown drops the space after the last word, which someone who goes on typing needs. */
function keepTrailingSpace(tr: Transaction, markdown: string): Transaction {
  // It stands outside any code or bold that the last word has.
  return markdown.endsWith(" ") ? tr.setStoredMarks([]).insertText(" ") : tr;
}

/** Each editor has a schema object of its own, and takes only nodes made with that. */
function readInto({ state }: EditorView, source: Source, markdown: string): Fragment {
  return Fragment.from(source.read(markdown, state.schema));
}
