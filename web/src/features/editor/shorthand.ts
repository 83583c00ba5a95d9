import { Extension, InputRule, textblockTypeInputRule } from "@tiptap/core";
import type { EditorState } from "@tiptap/pm/state";
import { rowRule } from "./tables";
import { FENCE, lineBeforeCaret } from "./typing";

/** As in markdown, no space may stand just inside a pair: `2 * 3 * 4` is a sum. `__init__` is left as a name. */
const PAIRS = {
  code: /(?<!`)(`+)([^`\n]+)\1$/,
  bold: /(?<![\w*/\\])(\*\*)(?!\s)([^*\n]+)(?<!\s)\1$/,
  italic: /(?<![^\s("'])([*_])(?!\s)((?:(?!\1).)+)(?<!\s)\1$/,
  strike: /(?<![\w~/\\])(~~)(?!\s)([^~\n]+)(?<!\s)\1$/,
};
const IMAGE = /!\[([^\]\n]*)\]\((\S+)\)$/;

/** The extensions whose own rules for typed markdown are used. Those of the others eat characters that were meant. */
export const withShorthand = [
  "shorthand",
  "link",
  "heading",
  "blockquote",
  "horizontalRule",
  "bulletList",
  "orderedList",
  "listItem",
];

/** Turns marks, images, table rows and fences into what they stand for as they are typed. */
export const Shorthand = Extension.create({
  name: "shorthand",
  addInputRules() {
    const fence = textblockTypeInputRule({
      find: new RegExp(`^${FENCE.source}\\n$`),
      type: this.editor.schema.node("codeBlock").type,
      getAttributes: ([, language]) => ({ language: language || null }),
    });
    return [...Object.entries(PAIRS).map(([mark, find]) => pairRule(mark, find)), imageRule, rowRule, fence];
  },
});

function pairRule(name: string, find: RegExp) {
  return new InputRule({
    find,
    handler: ({ state, range: { from, to }, match: [, marks = ""] }) => {
      if (name !== "code" && isInOpenCode(state)) return null;
      const mark = state.schema.mark(name);
      state.tr
        .addMark(from, to, mark)
        .delete(to - marks.length, to)
        .delete(from, from + marks.length)
        .removeStoredMark(mark);
    },
  });
}

const imageRule = new InputRule({
  find: IMAGE,
  handler: ({ state, range: { from, to }, match: [, alt, src] }) => {
    if (isInOpenCode(state)) return null;
    state.tr.replaceWith(from, to, state.schema.node("image", { alt, src }));
  },
});

function isInOpenCode(state: EditorState): boolean {
  return lineBeforeCaret(state).includes("`");
}
