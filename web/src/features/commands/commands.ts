/** Every keyboard command. The key handler, the palette, the tooltips and the shortcuts sheet all read this list. */
export const commands = {
  down: { group: "Board", label: "Next card", keys: ["j", "ArrowDown"] },
  up: { group: "Board", label: "Previous card", keys: ["k", "ArrowUp"] },
  left: { group: "Board", label: "Column to the left", keys: ["ArrowLeft"] },
  right: { group: "Board", label: "Column to the right", keys: ["ArrowRight"] },
  open: { group: "Board", label: "Open card", keys: ["Enter"] },
  lift: { group: "Board", label: "Lift or drop card", keys: [" "] },
  select: { group: "Board", label: "Select card in the list", keys: ["x"] },
  create: { group: "Card", label: "New card", keys: ["c"] },
  assignee: { group: "Card", label: "Assign", keys: ["a"] },
  column: { group: "Card", label: "Move to a column", keys: ["s"] },
  priority: { group: "Card", label: "Set priority", keys: ["p"] },
  plan: { group: "Card", label: "Labels, dates and links of the open card", keys: ["l"] },
  goInbox: { group: "Go to", label: "Inbox", keys: ["g i"] },
  goMine: { group: "Go to", label: "My cards", keys: ["g m"] },
  goCalendar: { group: "Go to", label: "Calendar", keys: ["g d"] },
  goTime: { group: "Go to", label: "Time", keys: ["g t"] },
  goProjects: { group: "Go to", label: "Projects", keys: ["g p"] },
  goChat: { group: "Go to", label: "Chat", keys: ["g c"] },
  goWiki: { group: "Go to", label: "Wiki", keys: ["g w"] },
  goAgents: { group: "Go to", label: "Agents", keys: ["g a"] },
  goSettings: { group: "Go to", label: "Settings", keys: ["g s"] },
  palette: { group: "Anywhere", label: "Search or run a command", keys: ["mod+k", "/"] },
  close: { group: "Anywhere", label: "Close or cancel", keys: ["Escape"] },
  help: { group: "Anywhere", label: "Keyboard shortcuts", keys: ["?"] },
} satisfies Record<string, { group: string; label: string; keys: [string, ...string[]] }>;

export type CommandId = keyof typeof commands;

/** Where each command that navigates leads, below the workspace. */
export const destinations: { id: CommandId; path: string }[] = [
  { id: "goInbox", path: "inbox" },
  { id: "goMine", path: "my-cards" },
  { id: "goCalendar", path: "calendar" },
  { id: "goTime", path: "time" },
  { id: "goProjects", path: "projects" },
  { id: "goChat", path: "channels" },
  { id: "goWiki", path: "pages" },
  { id: "goAgents", path: "agents" },
  { id: "goSettings", path: "settings" },
];

const keyNames: Record<string, string> = {
  ArrowDown: "↓",
  ArrowUp: "↑",
  ArrowLeft: "←",
  ArrowRight: "→",
  Enter: "Enter",
  Escape: "Esc",
  " ": "Space",
  "mod+k": /Mac|iP/.test(globalThis.navigator?.platform) ? "⌘K" : "Ctrl K",
};

export function shortcutOf(id: CommandId): string {
  return keyName(commands[id].keys[0]);
}

export function keyName(key: string): string {
  return keyNames[key] ?? key.toUpperCase();
}
