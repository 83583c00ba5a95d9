import { useEffectEvent, useImperativeHandle, useLayoutEffect, useRef } from "react";
import TextareaAutosize from "react-textarea-autosize";
import { actionOf, MAX_FORMATTED, type TextProps } from "./props";

/** Markdown, edited as it is written. */
export function PlainText(props: TextProps) {
  const { value, minRows, onChange } = props;
  const box = useRef<HTMLTextAreaElement>(null);

  const start = useEffectEvent(() => {
    box.current?.setSelectionRange(value.length, value.length);
    if (props.focusOnMount) box.current?.focus();
  });
  useLayoutEffect(() => start(), []);

  useImperativeHandle(props.ref, () => ({
    insert(markdown) {
      box.current?.setRangeText(markdown, box.current.selectionEnd, box.current.selectionEnd, "end");
      onChange(box.current?.value ?? value);
    },
  }));

  return (
    <TextareaAutosize
      ref={box}
      data-text
      aria-label={props.label}
      placeholder={props.placeholder}
      value={value}
      readOnly={props.readOnly}
      minRows={minRows}
      maxRows={minRows ? 22 : 10}
      spellCheck={value.length <= MAX_FORMATTED}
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
