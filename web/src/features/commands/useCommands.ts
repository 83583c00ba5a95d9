import { useEffect, useEffectEvent } from "react";
import { type CommandId, commands } from "./commands";

/** A handler that returns false leaves the key to the browser. */
type Handlers = Partial<Record<CommandId, () => unknown>>;

const KEEPS_ITS_KEYS = "input, textarea, select, [role=dialog], [role=menu]";

/** Answers keyboard commands while the component is mounted and `enabled`. */
export function useCommands(handlers: Handlers, enabled = true): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (event.defaultPrevented || event.metaKey || event.ctrlKey || event.altKey || event.isComposing) return;
    if (event.target instanceof Element && event.target.closest(KEEPS_ITS_KEYS)) return;

    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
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
