import clsx from "clsx";
import { useRef, useState } from "react";
import TextareaAutosize from "react-textarea-autosize";
import { onEnterOrEscape } from "@/lib/keyboard";
import { toastError } from "./toast";

interface InlineTextProps {
  label: string;
  value: string;
  onSave: (value: string) => Promise<unknown>;
  className?: string;
}

/** One line edited where it stands: Enter or leaving saves, Escape reverts, and a refusal keeps what was typed. */
export function InlineText({ label, value, onSave, className }: InlineTextProps) {
  const [typed, setTyped] = useState<string | null>(null);
  const inputRef = useRef<HTMLTextAreaElement>(null);

  const save = () => {
    const text = typed?.trim();
    if (!text || text === value) setTyped(null);
    else onSave(text).then(() => setTyped((latest) => (latest === typed ? null : latest)), toastError);
  };
  const leave = () => inputRef.current?.blur();

  return (
    <TextareaAutosize
      ref={inputRef}
      aria-label={label}
      value={typed ?? value}
      onChange={(event) => setTyped(event.target.value.replaceAll("\n", " "))}
      onBlur={save}
      onKeyDown={onEnterOrEscape(leave, () => (typed === null ? leave() : setTyped(null)))}
      className={clsx(
        "block resize-none overflow-hidden rounded-control px-1.5 py-1 transition-colors not-focus:hover:bg-hover",
        className,
      )}
    />
  );
}
