import type { Member } from "@/api/types";
import { MENTION } from "@/features/markdown/mentions";
import { useMe, useMembers } from "@/features/members/api";
import { joinWithAnd } from "@/lib/text";
import { type Place, samePlace } from "./api";
import { useTypists } from "./typists";
import { typingLabel } from "./wording";

interface ComposerStatusProps {
  place: Place;
  text: string;
  problem?: string;
  participants: Member[];
}

/** The line under a composer: why it cannot send, whom a mention would miss, or who else is typing. */
export function ComposerStatus({ place, text, problem, participants }: ComposerStatusProps) {
  const me = useMe();
  const typists = useTypists().filter((typist) => typist.member_id !== me.id && samePlace(typist, place));
  const handles = [...text.matchAll(MENTION)].map(([, handle]) => handle?.toLowerCase());
  const absent = useMembers().filter(
    ({ id, handle }) =>
      handles.includes(handle) && participants.length > 0 && !participants.some((member) => member.id === id),
  );
  const warning =
    absent.length > 0 &&
    `${joinWithAnd(absent.map(({ name }) => name))} ${absent.length === 1 ? "is" : "are"} not here, and will not be told.`;

  return (
    <p className="min-h-6 px-1 py-1 text-meta text-muted">
      <span role="status" className={problem ? "text-failed" : "text-attention"}>
        {problem ?? warning}
      </span>
      {!problem && !warning && typingLabel(typists.map(({ name }) => name))}
    </p>
  );
}
