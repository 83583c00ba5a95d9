import clsx from "clsx";
import { type KeyboardEvent, useEffect, useId, useRef, useState } from "react";
import { flushSync } from "react-dom";
import TextareaAutosize from "react-textarea-autosize";
import type { Member } from "@/api/types";
import { Avatar } from "@/features/members/Avatar";
import { MemberName } from "@/features/members/MemberName";
import { isComposing } from "@/lib/keyboard";
import { mentionBeingTyped, suggestMembers } from "./mentions";

interface MarkdownInputProps {
  label: string;
  placeholder?: string;
  value: string;
  mentionable: Member[];
  /** Enter submits, and Shift+Enter starts a new line. Ctrl+Enter and Cmd+Enter submit either way. */
  submitOnEnter?: boolean;
  focusOnMount?: boolean;
  readOnly?: boolean;
  minRows?: number;
  maxRows?: number;
  suggestBelow?: boolean;
  onChange: (value: string) => void;
  onSubmit: () => void;
  onEscape?: () => void;
}

/** A growing text box that completes @mentions. */
export function MarkdownInput(props: MarkdownInputProps) {
  const { value, focusOnMount, onChange } = props;
  const listId = useId();
  const inputRef = useRef<HTMLTextAreaElement>(null);
  const [caret, setCaret] = useState<number | null>(null);
  const [highlighted, setHighlighted] = useState(0);

  const typed = caret === null ? undefined : mentionBeingTyped(value, caret);
  const suggestions = typed === undefined ? [] : suggestMembers(props.mentionable, typed);
  const chosen = suggestions[highlighted];

  useEffect(() => {
    const input = inputRef.current;
    if (!focusOnMount || !input) return;
    input.focus();
    input.setSelectionRange(input.value.length, input.value.length);
  }, [focusOnMount]);

  function complete(member: Member) {
    const end = caret ?? 0;
    const before = `${value.slice(0, end - (typed?.length ?? 0))}${member.handle} `;
    flushSync(() => onChange(before + value.slice(end)));
    inputRef.current?.setSelectionRange(before.length, before.length);
    setCaret(null);
  }

  function actionFor({ key, shiftKey, metaKey, ctrlKey }: KeyboardEvent): (() => void) | undefined {
    if (chosen) {
      const step = (by: number) => () => setHighlighted((highlighted + by + suggestions.length) % suggestions.length);
      if (key === "ArrowDown") return step(1);
      if (key === "ArrowUp") return step(-1);
      if (key === "Enter" || key === "Tab") return () => complete(chosen);
      if (key === "Escape") return () => setCaret(null);
    }
    if (key === "Escape") return props.onEscape ?? (() => inputRef.current?.blur());
    if (key === "Enter" && (metaKey || ctrlKey || (props.submitOnEnter && !shiftKey))) return props.onSubmit;
  }

  return (
    <div className="relative min-w-0 flex-1">
      <TextareaAutosize
        ref={inputRef}
        aria-label={props.label}
        aria-autocomplete="list"
        aria-controls={chosen && listId}
        aria-activedescendant={chosen && `${listId}-${chosen.id}`}
        placeholder={props.placeholder}
        value={value}
        readOnly={props.readOnly}
        minRows={props.minRows}
        maxRows={props.maxRows}
        className="block w-full resize-none px-3 py-2.5 outline-none md:text-reading"
        onChange={({ target }) => {
          onChange(target.value);
          setCaret(target.selectionStart);
          setHighlighted(0);
        }}
        onSelect={({ currentTarget }) => currentTarget.selectionStart !== caret && setCaret(null)}
        onBlur={() => setCaret(null)}
        onKeyDown={(event) => {
          const action = isComposing(event) ? undefined : actionFor(event);
          if (!action) return;
          event.preventDefault();
          action();
        }}
      />
      {chosen && (
        <div
          id={listId}
          role="listbox"
          aria-label="Members"
          className={clsx(
            "floating absolute left-0 z-10 w-80 max-w-full p-1",
            props.suggestBelow ? "top-full" : "bottom-full mb-1.5",
          )}
        >
          {suggestions.map((member) => (
            <div
              key={member.id}
              id={`${listId}-${member.id}`}
              role="option"
              tabIndex={-1}
              aria-selected={member === chosen}
              className="menu-item hover:bg-hover aria-selected:bg-selected"
              onMouseDown={(event) => {
                // The text box keeps the focus.
                event.preventDefault();
                complete(member);
              }}
            >
              <Avatar member={member} />
              <MemberName member={member} />
              <span className="ml-auto text-muted">@{member.handle}</span>
            </div>
          ))}
        </div>
      )}
    </div>
  );
}

/** The frame around a MarkdownInput and its buttons. */
export const editorFrameClass =
  "rounded-card border border-line-strong bg-card -outline-offset-1 outline-accent has-[textarea:focus]:outline-2";
