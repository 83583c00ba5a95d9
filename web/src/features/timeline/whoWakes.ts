import type { Member } from "@/api/types";
import { MENTION } from "@/features/markdown/mentions";

const CODE = /```[\s\S]*?(?:```|$)|`[^`\n]*`/g;

/**
 * The agents that a comment is likely to start: those it names or, when it names nobody, those already
 * listening. This is a hint for the writer; the server decides.
 */
export function whoWakes(text: string, members: Member[], listenerIds: (string | null | undefined)[]): Member[] {
  const handles = [...text.replace(CODE, " ").matchAll(MENTION)].map((match) => match[1]?.toLowerCase());
  const named = members.filter((member) => handles.includes(member.handle));
  const addressed = named.length > 0 ? named : members.filter((member) => listenerIds.includes(member.id));
  return addressed.filter((member) => member.is_agent);
}
