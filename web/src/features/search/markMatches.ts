/** Splits a text into the parts that are words of a query, and those between. */
export function markMatches(text: string, query: string): { at: number; part: string; matches: boolean }[] {
  const words = query.match(/[\p{L}\p{N}]+/gu)?.sort((a, b) => b.length - a.length);
  let end = 0;
  return (words ? text.split(new RegExp(`(${words.join("|")})`, "iu")) : [text])
    .map((part, index) => {
      end += part.length;
      return { at: end - part.length, part, matches: index % 2 === 1 };
    })
    .filter(({ part }) => part !== "");
}
