export function WikiNav() {
  return null;
}
