import { Extension, getChangedRanges } from "@tiptap/core";
import type { Node } from "@tiptap/pm/model";
import { Plugin } from "@tiptap/pm/state";
import { Decoration, DecorationSet } from "@tiptap/pm/view";
import { type KnownNames, namesIn } from "@/features/markdown/references";

/** Marks mentions and card references as a reader will see them. They stay plain text, so they are edited as text. */
export function chips(known: () => KnownNames) {
  const plugin: Plugin<DecorationSet> = new Plugin({
    state: {
      init: (_, { doc }) => DecorationSet.create(doc, chipsIn(doc, 0, doc.content.size, known())),
      // Only the blocks that changed are looked through again, so that typing in a long text stays quick.
      apply(tr, before) {
        let marked = before.map(tr.mapping, tr.doc);
        for (const { newRange } of getChangedRanges(tr)) {
          const [$from, $to] = [tr.doc.resolve(newRange.from), tr.doc.resolve(newRange.to)];
          const [from, to] = [$from.depth ? $from.start() : $from.pos, $to.depth ? $to.end() : $to.pos];
          marked = marked.remove(marked.find(from, to)).add(tr.doc, chipsIn(tr.doc, from, to, known()));
        }
        return marked;
      },
    },
    props: { decorations: (state) => plugin.getState(state) },
  });
  return Extension.create({ name: "chips", addProseMirrorPlugins: () => [plugin] });
}

function chipsIn(doc: Node, start: number, end: number, known: KnownNames): Decoration[] {
  const found: Decoration[] = [];
  doc.nodesBetween(start, end, ({ text, marks, type }, at) => {
    if (!text || marks.some((mark) => ["code", "link"].includes(mark.type.name))) return !type.spec.code;
    for (const { from, to, className } of namesIn(text, known))
      found.push(Decoration.inline(at + from, at + to, { class: className }));
  });
  return found;
}
