export function plural(count: number, noun: string): string {
  return `${count.toLocaleString()} ${noun}${count === 1 ? "" : "s"}`;
}

export function joinWithAnd(parts: string[]): string {
  return new Intl.ListFormat("en").format(parts);
}

export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function initials(name: string): string {
  const letters = wordsOf(name).map((word) => [...word][0]);
  return [letters[0], letters.slice(1).at(-1)].join("").toUpperCase();
}

export function suggestSlug(name: string): string {
  return asciiWords(name).join("-").slice(0, 32).replace(/-$/, "");
}

export function suggestHandle(name: string): string {
  return asciiWords(name)[0]?.slice(0, 32) ?? "";
}

export function suggestProjectKey(name: string): string {
  return asciiWords(name).join("").replace(/^\d+/, "").slice(0, 3).toUpperCase();
}

function wordsOf(text: string): string[] {
  return text.split(/\s+/).filter(Boolean);
}

function asciiWords(text: string): string[] {
  const unaccented = text.normalize("NFKD").replace(/\p{M}/gu, "");
  return unaccented.toLowerCase().match(/[a-z0-9]+/g) ?? [];
}
