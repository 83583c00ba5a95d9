import { useMe, useMembers } from "@/features/members/api";
import { joinWithAnd } from "@/lib/text";
import { Tooltip } from "@/ui/Tooltip";
import { toastError } from "@/ui/toast";
import type { Message } from "./api";
import { useParticipants } from "./channels";
import { setReaction } from "./messages";

export function Reactions({ message }: { message: Message }) {
  const me = useMe();
  const known = [...useMembers(), ...useParticipants(message.channel_id)];
  const nameOf = (id: string) => known.find((member) => member.id === id)?.name ?? "Someone";

  return (
    <div className="flex flex-wrap gap-1 pb-0.5">
      {message.reactions.map(({ emoji, member_ids }) => {
        const isMine = member_ids.includes(me.id);
        return (
          <Tooltip key={emoji} label={joinWithAnd(member_ids.map(nameOf))}>
            <button
              type="button"
              aria-pressed={isMine}
              className="flex h-6 items-center gap-1.5 rounded-full border bg-card px-2 text-meta font-medium tabular-nums transition-colors hover:border-line-strong aria-pressed:border-accent aria-pressed:text-accent max-md:h-9 max-md:px-3"
              onClick={() => setReaction(message, emoji, !isMine).catch(toastError)}
            >
              <span className="text-ui">{emoji}</span> {member_ids.length}
            </button>
          </Tooltip>
        );
      })}
    </div>
  );
}
