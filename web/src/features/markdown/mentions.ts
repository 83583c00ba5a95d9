export const MENTION = /(?<![a-z0-9/=+@])@([a-z0-9](?:[\w.-]*[a-z0-9])?)/gi;

/** Those of some members whose handles a text holds, even in code, where the server would not count them. */
export function mentionedIn<Named extends { handle: string }>(text: string, members: Named[]): Named[] {
  const handles = [...text.matchAll(MENTION)].map(([, handle]) => handle?.toLowerCase());
  return members.filter(({ handle }) => handles.includes(handle));
}
