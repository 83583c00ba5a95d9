/** Lets a name without spaces wrap, in places that take only plain text. */
export function breakable(name: string): string {
  return name.replace(/\S{20}(?=\S)/gu, "$&\u200b");
}
