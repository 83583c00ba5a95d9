import { type Editor, Extension } from "@tiptap/core";
import { type EditorState, Plugin } from "@tiptap/pm/state";
import type { EditorView } from "@tiptap/pm/view";
import { dropDivider, nextCell, startTable, TYPED_ROW } from "./tables";

export const FENCE = /(?:```|~~~)([\w+#.-]*) ?/;
const FENCE_LINE = new RegExp(`^${FENCE.source}$`);
const BLOCK_MARK = /^([-*+>]|\d+\.|#{1,6}|\[[ xX]?\])$/;

/** Lets markdown be typed as it would be in a plain box. */
export function typing(submitsOnEnter: () => boolean) {
  return Extension.create({
    name: "typing",
    // Ahead of the rules that turn a block's first characters into its kind.
    priority: 2000,
    addKeyboardShortcuts: () => ({
      Enter: ({ editor }) => {
        startBlockAt(editor.view, BLOCK_MARK, FENCE_LINE, TYPED_ROW);
        return closeFence(editor) || startTable(editor) || dropDivider(editor) || nextCell(editor);
      },
      Tab: ({ editor }) => nextCell(editor),
      // Where Enter is taken, this starts the next item or leaves a heading.
      "Shift-Enter": ({ editor }) => {
        const { parent, depth } = editor.state.selection.$from;
        const isPlain =
          depth === 1 &&
          parent.type.name === "paragraph" &&
          !keepsEnter(editor) &&
          !TYPED_ROW.test(lineBeforeCaret(editor.state));
        return submitsOnEnter() && !isPlain && pressEnter(editor.view);
      },
    }),
    addProseMirrorPlugins: () => [
      new Plugin({ props: { handleKeyDown: (view, { key }) => void (key === " " && startBlockAt(view, BLOCK_MARK)) } }),
    ],
  });
}

/** Whether Enter is needed for writing here, even where it otherwise submits. */
export function keepsEnter(editor: Editor): boolean {
  return editor.isActive("codeBlock") || editor.isActive("table") || FENCE_LINE.test(lineBeforeCaret(editor.state));
}

/** Line breaks and images read as a line end. */
export function lineBeforeCaret({ selection: { $from } }: EditorState): string {
  const text = $from.parent.isTextblock ? $from.parent.textBetween(0, $from.parentOffset, null, "\n") : "";
  return text.slice(text.lastIndexOf("\n") + 1);
}

/** A mark such as "-" works only at the start of a block, so the line break before one becomes a new block. */
function startBlockAt({ state, dispatch }: EditorView, ...marks: RegExp[]): void {
  const line = lineBeforeCaret(state);
  const start = state.doc.resolve(state.selection.from - line.length);
  if (marks.some((mark) => mark.test(line)) && start.nodeBefore?.type.name === "hardBreak")
    dispatch(state.tr.delete(start.pos - 1, start.pos).split(start.pos - 1));
}

function closeFence(editor: Editor): boolean {
  const { $from } = editor.state.selection;
  if (!editor.isActive("codeBlock") || $from.pos < $from.end() || lineBeforeCaret(editor.state) !== "```") return false;
  return editor
    .chain()
    .deleteRange({ from: Math.max($from.start(), $from.pos - "\n```".length), to: $from.pos })
    .exitCode()
    .run();
}

/** Goes straight to the plugins, past the handler that would submit. */
function pressEnter(view: EditorView): boolean {
  const enter = new KeyboardEvent("keydown", { key: "Enter" });
  return view.state.plugins.some((plugin) => plugin.props.handleKeyDown?.call(plugin, view, enter));
}
