import { type Editor, Extension } from "@tiptap/core";
import { Fragment, Slice } from "@tiptap/pm/model";
import { EditorState, Plugin, Selection } from "@tiptap/pm/state";
import { isInTable } from "@tiptap/pm/tables";
import type { EditorView } from "@tiptap/pm/view";
import type { Source } from "./markdown/Source";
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
      handlePaste(view, { clipboardData }) {
        const text = clipboardData?.getData("text/plain") ?? "";
        // Code editors offer HTML too, which holds only their colours.
        const isFormatted =
          clipboardData?.types.includes("text/html") && !clipboardData.types.includes("vscode-editor-data");
        return text.trim() !== "" && (!isFormatted || text.length > MAX_FORMATTED) && take(view, text);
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

/** Replaces the whole text, and forgets what could be undone. */
export function showMarkdown({ view }: Editor, source: Source, markdown: string): void {
  const { schema, plugins } = view.state;
  const doc = schema.topNodeType.createAndFill(null, readInto(view, source, markdown)) ?? undefined;
  const state = EditorState.create({ schema, doc, plugins, selection: doc && Selection.atEnd(doc) });
  view.updateState(state.apply(state.tr.insertText(trailingSpaces(markdown)).setMeta("addToHistory", false)));
}

export function insertMarkdown(view: EditorView, source: Source, markdown: string): void {
  const blocks = readInto(view, source, markdown);
  const tr = view.state.tr.deleteSelection();
  const { $from } = tr.selection;
  if ($from.depth === 1 && $from.parent.type.name === "paragraph" && $from.parent.content.size === 0) {
    // Whole blocks keep their place in the source, and so their spelling.
    tr.replaceWith($from.before(), $from.after(), blocks);
    tr.setSelection(Selection.near(tr.doc.resolve($from.before() + blocks.size), -1));
  } else {
    const isOneLine = blocks.firstChild?.type.name === "paragraph" && !markdown.trim().includes("\n");
    tr.replaceSelection(isOneLine ? Slice.maxOpen(blocks) : new Slice(blocks, 0, 0));
  }
  view.dispatch(tr.insertText(trailingSpaces(markdown)).scrollIntoView());
}

/** Markdown drops the space after the last word, which someone who goes on typing needs. */
function trailingSpaces(markdown: string): string {
  return markdown.endsWith(" ") ? " " : "";
}

/** Each editor has a schema object of its own, and takes only nodes made with that. */
function readInto({ state }: EditorView, source: Source, markdown: string): Fragment {
  return Fragment.from(source.read(markdown, state.schema));
}
