import type { Editor } from "@tiptap/core";
import { useEditorState } from "@tiptap/react";
import { type Ref, useEffect, useId, useImperativeHandle, useState } from "react";
import type { Member } from "@/api/types";
import { isComposing } from "@/lib/keyboard";
import { type Choice, useChoices } from "./choices";
import { lineBeforeCaret } from "./typing";

const UNFINISHED = /(?:^|[\s(])([@#][\p{L}\p{N}_.-]*)$/u;
const LIST_WIDTH = 320;

export interface SuggestionKeys {
  actionOf: (event: KeyboardEvent) => (() => void) | undefined;
}

interface SuggestionsProps {
  editor: Editor;
  mentionable: Member[];
  /** Otherwise the list stands clear of the whole editor. */
  atCaret: boolean;
  ref: Ref<SuggestionKeys>;
}

/** Completes `@` with a member, and `#` with a card or page. */
export function Suggestions({ editor, mentionable, atCaret, ref }: SuggestionsProps) {
  const listId = useId();
  const typed = useTyped(editor);
  const choices = useChoices(typed, mentionable);
  const [moved, setMoved] = useState<{ typed: string; place: number }>();
  const [dismissed, setDismissed] = useState<string>();
  if (dismissed !== undefined && dismissed !== typed) setDismissed(undefined);

  const isOpen = choices.length > 0 && dismissed !== typed;
  // `#` has other uses, so there Enter takes only what the arrow keys have chosen.
  const place = moved?.typed === typed ? moved.place : typed.startsWith("@") ? 0 : -1;
  const chosen = isOpen ? choices[place] : undefined;
  const chosenId = chosen && `${listId}-${chosen.key}`;

  function complete({ content }: Choice) {
    const { from } = editor.state.selection;
    editor.commands.insertContentAt({ from: from - typed.length, to: from }, [content, { type: "text", text: " " }]);
  }

  useImperativeHandle(ref, () => ({
    actionOf(event) {
      if (!isOpen || isComposing(event)) return undefined;
      const moveTo = (next: number) => () => setMoved({ typed, place: (next + choices.length) % choices.length });
      const choice = event.key === "Tab" ? (chosen ?? choices[0]) : event.key === "Enter" && chosen;
      if (choice) return () => complete(choice);
      if (event.key === "ArrowDown") return moveTo(place + 1);
      if (event.key === "ArrowUp") return moveTo(Math.max(place, 0) - 1);
      if (event.key === "Escape") return () => setDismissed(typed);
    },
  }));

  useEffect(() => {
    if (!chosenId) return;
    const box = editor.view.dom;
    box.setAttribute("aria-controls", listId);
    box.setAttribute("aria-activedescendant", chosenId);
    return () => ["aria-controls", "aria-activedescendant"].forEach((name) => void box.removeAttribute(name));
  }, [editor, listId, chosenId]);

  if (!isOpen) return null;
  return (
    <div
      id={listId}
      role="listbox"
      aria-label={typed.startsWith("@") ? "Members" : "Cards and pages"}
      // In the top layer, no scrolling list or panel can clip it.
      popover="manual"
      ref={showPopover}
      className="floating inset-auto max-w-full p-1 text-inherit"
      style={{ width: LIST_WIDTH, ...positionOf(editor, typed, atCaret) }}
    >
      {choices.map((choice) => (
        <div
          key={choice.key}
          id={`${listId}-${choice.key}`}
          role="option"
          tabIndex={-1}
          aria-selected={choice === chosen}
          className="menu-item hover:bg-hover aria-selected:bg-selected"
          onMouseDown={(event) => {
            // The editor keeps the focus.
            event.preventDefault();
            complete(choice);
          }}
        >
          {choice.row}
        </div>
      ))}
    </div>
  );
}

/** The unfinished `@name` or `#words` that ends at the caret, or nothing. */
function useTyped(editor: Editor): string {
  return useEditorState({
    editor,
    selector: () => {
      const isProse =
        editor.isFocused && editor.state.selection.empty && !editor.isActive("code") && !editor.isActive("codeBlock");
      return (isProse && UNFINISHED.exec(lineBeforeCaret(editor.state))?.[1]) || "";
    },
  });
}

function showPopover(list: HTMLElement | null): void {
  list?.showPopover();
}

/** Below the caret or the editor in the window's upper half, and above it in the lower. */
function positionOf({ view }: Editor, typed: string, atCaret: boolean) {
  const anchor = atCaret
    ? view.coordsAtPos(view.state.selection.from - typed.length)
    : view.dom.getBoundingClientRect();
  const left = Math.max(0, Math.min(anchor.left, innerWidth - LIST_WIDTH));
  return anchor.top < innerHeight / 2
    ? { left, top: anchor.bottom + 6 }
    : { left, bottom: innerHeight - anchor.top + 6 };
}
