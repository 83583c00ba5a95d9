/** Every keyboard command. The key handler, the tooltips and the shortcuts sheet all read this list. */
export const commands = {
  down: { group: "Board", label: "Next card", keys: ["j", "ArrowDown"] },
  up: { group: "Board", label: "Previous card", keys: ["k", "ArrowUp"] },
  left: { group: "Board", label: "Column to the left", keys: ["ArrowLeft"] },
  right: { group: "Board", label: "Column to the right", keys: ["ArrowRight"] },
  open: { group: "Board", label: "Open card", keys: ["Enter"] },
  lift: { group: "Board", label: "Lift or drop card", keys: [" "] },
  create: { group: "Card", label: "New card", keys: ["c"] },
  assignee: { group: "Card", label: "Assign", keys: ["a"] },
  column: { group: "Card", label: "Move to a column", keys: ["s"] },
  priority: { group: "Card", label: "Set priority", keys: ["p"] },
  close: { group: "Anywhere", label: "Close or cancel", keys: ["Escape"] },
  help: { group: "Anywhere", label: "Keyboard shortcuts", keys: ["?"] },
} satisfies Record<string, { group: string; label: string; keys: [string, ...string[]] }>;

export type CommandId = keyof typeof commands;

const keyNames: Record<string, string> = {
  ArrowDown: "↓",
  ArrowUp: "↑",
  ArrowLeft: "←",
  ArrowRight: "→",
  Enter: "Enter",
  Escape: "Esc",
  " ": "Space",
};

export function shortcutOf(id: CommandId): string {
  return keyName(commands[id].keys[0]);
}

export function keyName(key: string): string {
  return keyNames[key] ?? key.toUpperCase();
}
