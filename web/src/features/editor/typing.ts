import { type Editor, Extension } from "@tiptap/core";
import { type EditorState, Plugin } from "@tiptap/pm/state";
import type { EditorView } from "@tiptap/pm/view";

const FENCE = /^```[a-z]*$/;
const BLOCK_MARK = /^([-*+>]|\d+\.|#{1,6}|\[[ xX]?\]|```[a-z]*)$/;

/** Lets markdown be typed as it would be in a plain box. */
export function typing(submitsOnEnter: () => boolean) {
  return Extension.create({
    name: "typing",
    // Ahead of the rules that turn a block's first characters into its kind.
    priority: 2000,
    addKeyboardShortcuts: () => ({
      Enter: ({ editor }) => {
        startBlockAtMark(editor.view);
        return closeFence(editor) || (editor.isActive("table") && nextCell(editor));
      },
      // Where Enter is taken, this starts the next item or leaves a heading.
      "Shift-Enter": ({ editor }) => {
        const { parent, depth } = editor.state.selection.$from;
        const isPlain = depth === 1 && parent.type.name === "paragraph" && !keepsEnter(editor);
        return submitsOnEnter() && !isPlain && pressEnter(editor.view);
      },
    }),
    addProseMirrorPlugins: () => [
      new Plugin({ props: { handleKeyDown: (view, { key }) => void (key === " " && startBlockAtMark(view)) } }),
    ],
  });
}

/** Whether Enter is needed for writing here, even where it otherwise submits. */
export function keepsEnter(editor: Editor): boolean {
  return editor.isActive("codeBlock") || editor.isActive("table") || FENCE.test(lineBeforeCaret(editor.state));
}

/** Line breaks and images read as a line end. */
export function lineBeforeCaret({ selection: { $from } }: EditorState): string {
  const text = $from.parent.isTextblock ? $from.parent.textBetween(0, $from.parentOffset, null, "\n") : "";
  return text.slice(text.lastIndexOf("\n") + 1);
}

/** A mark such as "-" works only at the start of a block, so the line break before one becomes a new block. */
function startBlockAtMark({ state, dispatch }: EditorView): void {
  const line = lineBeforeCaret(state);
  const start = state.doc.resolve(state.selection.from - line.length);
  if (BLOCK_MARK.test(line) && start.nodeBefore?.type.name === "hardBreak")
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

/** A cell holds one line. */
function nextCell(editor: Editor): boolean {
  return editor.commands.goToNextCell() || editor.chain().addRowAfter().goToNextCell().run();
}

/** Goes straight to the plugins, past the handler that would submit. */
function pressEnter(view: EditorView): boolean {
  const enter = new KeyboardEvent("keydown", { key: "Enter" });
  return view.state.plugins.some((plugin) => plugin.props.handleKeyDown?.call(plugin, view, enter));
}
