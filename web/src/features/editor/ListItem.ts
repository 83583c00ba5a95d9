import { InputRule } from "@tiptap/core";
import { ListItem as PlainItem } from "@tiptap/extension-list";

const TASK_MARK = /^\[([ xX]?)\] $/;

/** As in markdown, a task is a list item with a box, and one list may hold both kinds. */
export const ListItem = PlainItem.extend({
  addAttributes: () => ({
    checked: {
      default: null,
      keepOnSplit: false,
      parseHTML: (item) => {
        const box = item.querySelector<HTMLInputElement>(":scope > input[type=checkbox], :scope > p > input");
        return item.dataset.checked ? item.dataset.checked === "true" : box?.checked;
      },
      renderHTML: ({ checked }) => ({ "data-checked": checked }),
    },
  }),

  addKeyboardShortcuts() {
    const { editor, name } = this;
    function split() {
      const { checked } = editor.getAttributes(name);
      const { $from, empty } = editor.state.selection;
      if (typeof checked !== "boolean") return editor.commands.splitListItem(name, { checked: null });
      if (!empty || $from.parentOffset > 0 || $from.index(-1) > 0 || $from.parent.content.size === 0)
        return editor.commands.splitListItem(name, { checked: false });
      // The whole text moves down, and its tick goes with it.
      return editor
        .chain()
        .splitListItem(name, { checked })
        .command(({ tr }) => Boolean(tr.setNodeAttribute($from.before(-1), "checked", false)))
        .run();
    }
    return { ...this.parent?.(), Enter: split };
  },

  addInputRules() {
    const makeTask = new InputRule({
      find: TASK_MARK,
      handler: ({ state, range, match, chain }) => {
        const start = chain().deleteRange(range);
        const isInItem = state.selection.$from.node(-1).type === this.type;
        (isInItem ? start : start.toggleBulletList())
          .updateAttributes(this.name, { checked: match[1]?.toLowerCase() === "x" })
          .run();
      },
    });
    return [makeTask];
  },

  addNodeView:
    () =>
    ({ node, view, getPos }) => {
      const dom = document.createElement("li");
      const { checked } = node.attrs;
      if (checked === null) return { dom, contentDOM: dom };

      const box = Object.assign(document.createElement("input"), { type: "checkbox", ariaLabel: "Done", checked });
      box.contentEditable = "false";
      box.onmousedown = (event) => event.preventDefault();
      box.onclick = (event) => {
        event.preventDefault();
        view.dispatch(view.state.tr.setNodeAttribute(getPos() ?? 0, "checked", !checked));
      };
      const contentDOM = document.createElement("div");
      dom.className = "task-list-item";
      dom.append(box, contentDOM);
      return { dom, contentDOM, stopEvent: ({ target }) => target === box };
    },
});
