import { useEffect, useRef, useState } from "react";
import TextareaAutosize from "react-textarea-autosize";
import { messageOf } from "@/api/problem";
import type { Column } from "@/api/types";
import { createCard } from "@/features/cards/api";
import { editorFrameClass } from "@/features/editor/Editor";
import { onEnterOrEscape } from "@/lib/keyboard";
import { Button } from "@/ui/Button";
import { toastError } from "@/ui/toast";

interface QuickAddProps {
  projectKey: string;
  column: Column;
  onAdded: () => void;
  onClose: () => void;
}

/** Stays open after each card, so that a list can be typed in one go. */
export function QuickAdd({ projectKey, column, onAdded, onClose }: QuickAddProps) {
  const inputRef = useRef<HTMLTextAreaElement>(null);
  const [title, setTitle] = useState("");
  const [error, setError] = useState<string>();

  useEffect(() => inputRef.current?.focus(), []);

  function add() {
    const text = title.trim();
    inputRef.current?.focus();
    if (!text) return;
    setTitle("");
    setError(undefined);
    createCard(projectKey, { title: text, column: column.id }).then(onAdded, (refusal) => {
      if (!inputRef.current) return toastError(new Error(`“${text}” was not added. ${messageOf(refusal)}`));
      setTitle((typedSince) => `${text} ${typedSince}`.trim());
      setError(messageOf(refusal));
    });
  }

  return (
    <div className={editorFrameClass}>
      <TextareaAutosize
        ref={inputRef}
        aria-label={`New card in ${column.name}`}
        placeholder="Card title"
        enterKeyHint="done"
        value={title}
        className="block w-full resize-none px-3 pt-2.5 font-medium outline-none"
        onChange={(event) => setTitle(event.target.value.replaceAll("\n", " "))}
        onKeyDown={onEnterOrEscape(add, onClose)}
      />
      {error && (
        <p role="alert" className="px-3 pt-1 text-meta text-failed">
          {error}
        </p>
      )}
      <div className="flex justify-end gap-1 p-2">
        <Button variant="ghost" onClick={onClose}>
          Cancel
        </Button>
        <Button variant="primary" onClick={add}>
          Add
        </Button>
      </div>
    </div>
  );
}
