const PART_LENGTH = 30_000;
const FENCE = /^ {0,3}(`{3,}|~{3,})(.*)/;

/** Cuts long markdown between top-level blocks, so that it can be rendered a part at a time. */
export function splitIntoParts(text: string, partLength = PART_LENGTH): string[] {
  const parts: string[] = [];
  let part = "";
  let fence = "";
  let afterBlank = false;
  for (const line of text.split(/(?<=\n)/)) {
    if (!fence && afterBlank && part.length >= partLength && /^\S/.test(line)) {
      parts.push(part);
      part = "";
    }
    const [, marks, rest = ""] = FENCE.exec(line) ?? [];
    if (marks && !fence && !rest.includes("`")) fence = marks;
    else if (fence && marks?.startsWith(fence) && !rest.trim()) fence = "";
    afterBlank = !line.trim();
    part += line;
  }
  return [...parts, part];
}
