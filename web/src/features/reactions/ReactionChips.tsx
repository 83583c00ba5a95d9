import type { ReactNode } from "react";
import type { Member, Reaction } from "@/api/types";
import { useMe, useMembers } from "@/features/members/api";
import { joinWithAnd } from "@/lib/text";
import { Tooltip } from "@/ui/Tooltip";
import { toastError } from "@/ui/toast";

export type SetReaction = (emoji: string, given: boolean) => Promise<unknown>;

interface ReactionChipsProps {
  reactions: Reaction[];
  /** Those who may have reacted and are missing from the viewer's list of members. */
  alsoKnown?: Member[];
  /** Left out for a viewer who may not react. */
  onSet?: SetReaction;
  children?: ReactNode;
}

export function ReactionChips({ reactions, alsoKnown = [], onSet, children }: ReactionChipsProps) {
  const me = useMe();
  const known = [...useMembers(), ...alsoKnown];
  const nameOf = (id: string) => known.find((member) => member.id === id)?.name ?? "Someone";

  return (
    <div className="flex flex-wrap items-center gap-1 pb-0.5 empty:hidden">
      {reactions.map(({ emoji, member_ids }) => {
        const isMine = member_ids.includes(me.id);
        return (
          <Tooltip key={emoji} label={joinWithAnd(member_ids.map(nameOf))}>
            <button
              type="button"
              aria-pressed={isMine}
              // A disabled button would not show who reacted.
              aria-disabled={!onSet}
              className="flex h-6 items-center gap-1.5 rounded-full border bg-card px-2 text-meta font-medium tabular-nums transition-colors aria-[disabled=false]:hover:border-line-strong aria-disabled:cursor-default aria-pressed:border-accent aria-pressed:text-accent max-md:h-9 max-md:px-3"
              onClick={() => onSet?.(emoji, !isMine).catch(toastError)}
            >
              <span className="text-ui">{emoji}</span> {member_ids.length}
            </button>
          </Tooltip>
        );
      })}
      {/* With no chip before it, the button's icon lines up with the text above. */}
      {children && <span className="flex first:-ml-1.5 max-md:first:-ml-3.5">{children}</span>}
    </div>
  );
}
