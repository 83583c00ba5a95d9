export function ChatNav() {
  return null;
}
