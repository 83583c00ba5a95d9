import { type Editor, Extension } from "@tiptap/core";
import { Placeholder } from "@tiptap/extensions";
import { Plugin } from "@tiptap/pm/state";
import { EditorContent, useEditor } from "@tiptap/react";
import clsx from "clsx";
import { useEffectEvent, useImperativeHandle, useLayoutEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { useKnownNames } from "@/features/markdown/references";
import { chips } from "./chips";
import { Source } from "./markdown/Source";
import { insertMarkdown, pasting, showMarkdown } from "./pasting";
import { actionOf, type ViewProps } from "./props";
import { type SuggestionKeys, Suggestions } from "./Suggestions";
import { content } from "./schema";
import { Shorthand, withShorthand } from "./shorthand";
import { Toolbar } from "./Toolbar";
import { keepsEnter, typing } from "./typing";

/** The caret keeps this far from the window's edges, where a document's toolbar and buttons lie over the text. */
const BAR_HEIGHT = 72;

export default function RichText(props: ViewProps) {
  const { value, minRows } = props;
  const [source] = useState(() => new Source());
  const suggestions = useRef<SuggestionKeys>(null);
  // The editor is made once, and hears of later renders through this.
  const known = useKnownNames();
  const latest = useRef({ props, known });
  useLayoutEffect(() => {
    latest.current = { props, known };
  });
  const shown = useRef<string>(undefined);

  const [extensions] = useState(() => [
    ...content,
    Placeholder.configure({ placeholder: () => latest.current.props.placeholder ?? "", showOnlyWhenEditable: false }),
    locking(() => Boolean(latest.current.props.readOnly)),
    chips(() => latest.current.known),
    Shorthand,
    typing(() => Boolean(latest.current.props.submitOnEnter)),
    pasting(source, (markdown) => latest.current.props.onChange(markdown)),
  ]);
  const editor: Editor = useEditor({
    extensions,
    enableInputRules: withShorthand,
    enablePasteRules: false,
    editorProps: {
      scrollThreshold: minRows ? BAR_HEIGHT : 0,
      scrollMargin: minRows ? BAR_HEIGHT : 5,
      attributes: {
        role: "textbox",
        "aria-multiline": "true",
        "aria-label": props.label,
        "data-text": "",
        class: clsx(
          "prose max-w-none max-md:text-[1rem] px-3 py-2.5 outline-none",
          !minRows && "max-h-65 overflow-y-auto",
        ),
        style: `min-height: calc(${minRows ?? 1}lh + 1.25rem)`,
      },
      handleKeyDown: (_, event) => {
        const action =
          suggestions.current?.actionOf(event) ?? actionOf(event, latest.current.props, keepsEnter(editor));
        action?.();
        return Boolean(action);
      },
    },
    onUpdate: () => {
      const markdown = source.write(editor.state.doc);
      if (markdown === shown.current) return;
      shown.current = markdown;
      // The very next key may submit it.
      flushSync(() => latest.current.props.onChange(markdown));
    },
  });

  useLayoutEffect(() => {
    if (value !== shown.current) showMarkdown(editor, source, value);
    shown.current = value;
  }, [editor, source, value]);
  const start = useEffectEvent(() => props.focusOnMount && editor.view.focus());
  useLayoutEffect(() => void start(), []);
  useImperativeHandle(props.ref, () => ({ insert: (markdown) => insertMarkdown(editor.view, source, markdown) }));

  return (
    <>
      <Toolbar editor={editor} floats={!minRows} onFiles={props.onFiles} onShowSource={props.onSwitch} />
      <EditorContent editor={editor} />
      <Suggestions ref={suggestions} editor={editor} mentionable={props.mentionable} atCaret={Boolean(minRows)} />
    </>
  );
}

/** Refuses changes. Making the element read-only would throw its focus away. */
function locking(isLocked: () => boolean) {
  const plugin = new Plugin({ filterTransaction: ({ docChanged }) => !(docChanged && isLocked()) });
  return Extension.create({ name: "locking", addProseMirrorPlugins: () => [plugin] });
}
