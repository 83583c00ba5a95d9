import type { Ref } from "react";
import type { Member } from "@/api/types";
import { isComposing } from "@/lib/keyboard";

export interface TextProps {
  label: string;
  placeholder?: string;
  /** Markdown. */
  value: string;
  mentionable: Member[];
  /** Enter submits, and Shift+Enter starts a new line. Ctrl+Enter and Cmd+Enter submit either way. */
  submitOnEnter?: boolean;
  focusOnMount?: boolean;
  readOnly?: boolean;
  /** Given for a document, which has a toolbar and grows freely. A message has one only while text is selected. */
  minRows?: number;
  ref?: Ref<TextHandle>;
  onChange: (value: string) => void;
  onSubmit: () => void;
  onEscape?: () => void;
}

export interface ViewProps extends TextProps {
  onFiles?: (files: File[]) => void;
  /** Changes from formatted text to markdown, or back. */
  onSwitch: () => void;
}

export interface TextHandle {
  /** Puts a line of markdown at the caret. */
  insert: (markdown: string) => void;
}

/** Longer markdown is edited as it is written, because formatting it as one types would lag. */
export const MAX_FORMATTED = 100_000;

/** Each key rewrites the block that it is typed in, so a text with a longer list, table or paragraph opens as markdown. */
const MAX_BLOCK = 20_000;

export function hasHugeBlock(markdown: string): boolean {
  return markdown.split(/\n\s*\n/).some((block) => block.length > MAX_BLOCK);
}

/** What a key does to the editor as a whole, if anything. */
export function actionOf(event: KeyboardEvent, props: TextProps, keepsEnter = false): (() => void) | undefined {
  const { key, shiftKey, metaKey, ctrlKey, target } = event;
  if (isComposing(event)) return undefined;
  if (key === "Escape") return props.onEscape ?? (() => (target as HTMLElement).blur());
  if (key === "Enter" && (metaKey || ctrlKey || (props.submitOnEnter && !shiftKey && !keepsEnter)))
    return props.onSubmit;
}
