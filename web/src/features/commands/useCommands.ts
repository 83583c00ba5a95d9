import { useEffect, useEffectEvent } from "react";
import { type CommandId, commands } from "./commands";

/** A handler that returns false leaves the key to the browser. */
type Handlers = Partial<Record<CommandId, () => unknown>>;

const KEEPS_ITS_KEYS =
  "input:not([type=checkbox]), textarea, select, [contenteditable=true], [role=dialog], [role=menu]";
const PREFIX = "g";
const PREFIX_WAIT = 1500;

/** Answers keyboard commands while the component is mounted and `enabled`. */
export function useCommands(handlers: Handlers, enabled = true): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const key = strokeOf(event);
    if (event.defaultPrevented) return;
    const id = (Object.keys(handlers) as CommandId[]).find((id) => commands[id].keys.some((bound) => bound === key));
    const handler = id && handlers[id];
    if (handler && handler() !== false) event.preventDefault();
  });

  useEffect(() => {
    if (!enabled) return;
    const listener = (event: KeyboardEvent) => onKeyDown(event);
    window.addEventListener("keydown", listener);
    return () => window.removeEventListener("keydown", listener);
  }, [enabled]);
}

let last: { event: KeyboardEvent; stroke: string | undefined } | undefined;

/** Names a key press as the command list does. Every listener gets one answer, so "g p" is never also "p". */
function strokeOf(event: KeyboardEvent): string | undefined {
  if (last?.event !== event) {
    const follows = last?.stroke === PREFIX && event.timeStamp - last.event.timeStamp < PREFIX_WAIT;
    const key = keyOf(event);
    last = { event, stroke: follows && key?.length === 1 ? `${PREFIX} ${key}` : key };
  }
  return last.stroke;
}

function keyOf(event: KeyboardEvent): string | undefined {
  // A form that the browser fills in sends key presses that have no key.
  if (!event.key || event.altKey || event.isComposing) return undefined;
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const within = (selector: string) => event.target instanceof Element && event.target.closest(selector);
  // Another dialog would replace this one, and what was typed in it.
  if (event.metaKey || event.ctrlKey) return within("[role=dialog]") ? undefined : `mod+${key}`;
  return within(KEEPS_ITS_KEYS) ? undefined : key;
}
