import { useEffectEvent, useImperativeHandle, useLayoutEffect, useRef } from "react";
import TextareaAutosize from "react-textarea-autosize";
import { actionOf, MAX_FORMATTED, type TextProps } from "./props";

/** Stands in for the editor, and does all that is needed to write and send. */
export function PlainText(props: TextProps) {
  const { value, minRows, onChange } = props;
  const box = useRef<HTMLTextAreaElement>(null);

  // Laying out that much would freeze the tab for seconds.
  const isHuge = value.length > MAX_FORMATTED;

  const start = useEffectEvent(() => {
    box.current?.setSelectionRange(value.length, value.length);
    if (props.focusOnMount) box.current?.focus();
  });
  useLayoutEffect(() => start(), []);

  useImperativeHandle(props.ref, () => ({
    insert(markdown) {
      const caret = isHuge ? value.length : box.current?.selectionEnd;
      onChange(value.slice(0, caret) + markdown + value.slice(caret));
    },
  }));

  return (
    <TextareaAutosize
      ref={box}
      data-text
      aria-label={props.label}
      placeholder={props.placeholder}
      value={isHuge ? "Loading the editor…" : value}
      readOnly={isHuge || props.readOnly}
      minRows={minRows}
      maxRows={minRows ? 22 : 10}
      className="block w-full resize-none px-3 py-2.5 outline-none md:text-reading"
      onChange={({ target }) => onChange(target.value)}
      onKeyDown={(event) => {
        const action = actionOf(event.nativeEvent, props);
        if (!action) return;
        event.preventDefault();
        action();
      }}
    />
  );
}
