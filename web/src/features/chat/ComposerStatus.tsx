import type { Member } from "@/api/types";
import { mentionedIn } from "@/features/markdown/mentions";
import { useMe, useMembers } from "@/features/members/api";
import { WakePreview } from "@/features/runs/WakePreview";
import { joinWithAnd } from "@/lib/text";
import { type Place, samePlace } from "./api";
import { useTypists } from "./typists";
import { typingLabel } from "./wording";

interface ComposerStatusProps {
  place: Place;
  isDirect: boolean;
  text: string;
  problem?: string;
  participants: Member[];
}

/** The line under a composer: why it cannot send, whom a mention would miss or wake, or who else is typing. */
export function ComposerStatus({ place, isDirect, text, problem, participants }: ComposerStatusProps) {
  const me = useMe();
  const typists = useTypists().filter((typist) => typist.member_id !== me.id && samePlace(typist, place));
  // The preview speaks for agents.
  const absent = mentionedIn(text, useMembers()).filter(
    ({ id, is_agent }) => !is_agent && participants.length > 0 && !participants.some((member) => member.id === id),
  );
  const warning =
    absent.length > 0 &&
    `${joinWithAnd(absent.map(({ name }) => name))} ${absent.length === 1 ? "is" : "are"} not here, and will not be told.`;

  return (
    <div className="min-h-6 px-1 py-1 text-meta text-muted">
      <div role="status" className="peer">
        {(problem || warning) && <p className={problem ? "text-failed" : "text-attention"}>{problem ?? warning}</p>}
        {!problem && (
          <WakePreview
            place={{ channel_id: place.channel_id, thread_id: place.thread_id ?? undefined }}
            text={text}
            listenerIds={isDirect || place.thread_id ? participants.map(({ id }) => id) : []}
          />
        )}
      </div>
      <p className="hidden peer-empty:block">{typingLabel(typists.map(({ name }) => name))}</p>
    </div>
  );
}
