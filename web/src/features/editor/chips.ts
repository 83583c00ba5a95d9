import { Extension } from "@tiptap/core";
import type { Node } from "@tiptap/pm/model";
import { Plugin } from "@tiptap/pm/state";
import { Decoration, DecorationSet } from "@tiptap/pm/view";
import { type KnownNames, namesIn } from "@/features/markdown/references";

/** Marks mentions and card references as a reader will see them. They stay plain text, so they are edited as text. */
export function chips(known: () => KnownNames) {
  function decorations({ doc }: { doc: Node }) {
    const found: Decoration[] = [];
    doc.descendants(({ text, marks, type }, at) => {
      if (!text || marks.some((mark) => ["code", "link"].includes(mark.type.name))) return !type.spec.code;
      for (const { from, to, className } of namesIn(text, known()))
        found.push(Decoration.inline(at + from, at + to, { class: className }));
    });
    return DecorationSet.create(doc, found);
  }
  return Extension.create({ name: "chips", addProseMirrorPlugins: () => [new Plugin({ props: { decorations } })] });
}
