import type { Member } from "@/api/types";

const MOST_SUGGESTIONS = 6;

export const MENTION = /(?<![a-z0-9/=+@])@([a-z0-9](?:[\w.-]*[a-z0-9])?)/gi;
const UNFINISHED_MENTION = /(?:^|[\s(])@([\p{L}\p{N}_.-]*)$/u;

/** What has been typed of a mention that ends at the caret, if one does. */
export function mentionBeingTyped(text: string, caret: number): string | undefined {
  return UNFINISHED_MENTION.exec(text.slice(0, caret))?.[1];
}

export function suggestMembers(members: Member[], typed: string): Member[] {
  const prefix = typed.toLowerCase();
  const matches = ({ handle, name }: Member) =>
    [handle, ...name.toLowerCase().split(" ")].some((word) => word.startsWith(prefix));
  return members.filter(matches).slice(0, MOST_SUGGESTIONS);
}
