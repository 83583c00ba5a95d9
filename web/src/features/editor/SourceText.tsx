import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { EditorState } from "@codemirror/state";
import { EditorView, keymap, placeholder } from "@codemirror/view";
import { useEffectEvent, useImperativeHandle, useLayoutEffect, useRef } from "react";
import { flushSync } from "react-dom";
import { AttachButton } from "@/features/files/AttachButton";
import { Button } from "@/ui/Button";
import { actionOf, MAX_FORMATTED, type ViewProps } from "./props";

/** Markdown, edited as it is written. Only the lines in view are drawn, so megabytes are no trouble. */
export default function SourceText(props: ViewProps) {
  const { value, minRows } = props;
  const frame = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(undefined);
  const shown = useRef<string>(undefined);
  const latest = useRef(props);
  useLayoutEffect(() => {
    latest.current = props;
  });

  const stateOf = useEffectEvent((doc: string) =>
    EditorState.create({
      doc,
      selection: { anchor: doc.length },
      extensions: [
        // Any other line end stays a character of its line, and so is kept.
        EditorState.lineSeparator.of("\n"),
        EditorState.changeFilter.of(() => !latest.current.readOnly),
        EditorView.domEventHandlers({
          keydown(event) {
            const action = actionOf(event, latest.current);
            action?.();
            return Boolean(action);
          },
        }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (!docChanged) return;
          shown.current = state.sliceDoc();
          flushSync(() => latest.current.onChange(shown.current ?? ""));
        }),
        EditorView.contentAttributes.of({ "aria-label": props.label, "data-text": "", tabindex: "0" }),
        EditorView.lineWrapping,
        EditorView.theme({
          "&.cm-focused": { outline: "none" },
          ".cm-scroller": { font: "inherit", maxHeight: minRows ? "60vh" : "10lh" },
          ".cm-content": { padding: "10px 6px", minHeight: `${minRows ?? 1}lh`, caretColor: "currentColor" },
          ".cm-placeholder": { color: "var(--color-muted)" },
        }),
        placeholder(props.placeholder ?? ""),
        history(),
        keymap.of([...defaultKeymap, ...historyKeymap]),
      ],
    }),
  );

  const start = useEffectEvent(() => {
    view.current = new EditorView({ state: stateOf(value), parent: frame.current ?? undefined });
    shown.current = value;
    view.current.dispatch({ scrollIntoView: true });
    if (props.focusOnMount) view.current.focus();
    return () => view.current?.destroy();
  });
  useLayoutEffect(() => start(), []);
  useLayoutEffect(() => {
    if (value !== shown.current) view.current?.setState(stateOf(value));
    shown.current = value;
  }, [value]);
  useImperativeHandle(props.ref, () => ({
    insert: (markdown) => view.current?.dispatch(view.current.state.replaceSelection(markdown)),
  }));

  const isTooLong = value.length > MAX_FORMATTED;
  return (
    <>
      <div className="flex items-center gap-1 border-b p-1 pl-3 text-muted">
        <span className="flex-1">{isTooLong ? "A text this long is edited as markdown." : "Markdown"}</span>
        {props.onFiles && <AttachButton onFiles={props.onFiles} />}
        {!isTooLong && (
          <Button variant="ghost" onClick={props.onSwitch}>
            Show formatted
          </Button>
        )}
      </div>
      <div ref={frame} className="font-mono text-ui max-md:text-[1rem]" />
    </>
  );
}
