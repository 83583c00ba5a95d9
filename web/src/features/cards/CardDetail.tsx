import type { Card, Project } from "@/api/types";
import { CardFiles } from "@/features/files/CardFiles";
import { useCan } from "@/features/members/api";
import { AddReaction } from "@/features/reactions/AddReaction";
import { ReactionChips, type SetReaction } from "@/features/reactions/ReactionChips";
import { CardComposer } from "@/features/timeline/CardComposer";
import { Timeline } from "@/features/timeline/Timeline";
import { useFollowEnd } from "@/lib/useFollowEnd";
import { InlineText } from "@/ui/InlineText";
import { Notice } from "@/ui/Notice";
import { patchCard } from "./api";
import { Description } from "./Description";
import { usePendingEdits, withEdits } from "./edits";
import { PropertyRail } from "./PropertyRail";
import { setCardReaction } from "./reactions";

export function CardDetail({ project, card: saved }: { project: Project; card: Card }) {
  const card = withEdits(saved, usePendingEdits());
  const canEdit = useCan("edit_cards");
  const canComment = useCan("comment");
  const { scrollerRef, follow } = useFollowEnd();
  const react: SetReaction = (emoji, given) => setCardReaction(card.ref, emoji, given);

  return (
    <div className="flex min-h-0 flex-1 flex-col @3xl:flex-row-reverse">
      <PropertyRail card={card} />
      <div className="flex min-h-0 min-w-0 flex-1 flex-col">
        <div ref={scrollerRef} className="relative min-h-0 flex-1 overflow-y-auto px-4 md:px-8">
          <div className="mx-auto grid max-w-reading grid-cols-1 gap-3 py-4 md:py-6">
            {card.archived && <Notice>This card is archived, so it is not on the board and wakes no agent.</Notice>}
            <h2 className="text-title font-semibold wrap-anywhere">
              {canEdit ? (
                <InlineText
                  label="Title"
                  value={card.title}
                  className="-mx-1.5 w-[calc(100%+0.75rem)] text-title"
                  onSave={(title) => patchCard(card.ref, { title })}
                />
              ) : (
                card.title
              )}
            </h2>
            <Description project={project} card={card} />
            <ReactionChips reactions={card.reactions} onSet={canComment ? react : undefined}>
              {canComment && <AddReaction label="React to the card" onSet={react} />}
            </ReactionChips>
            <CardFiles card={card} />
            <Timeline project={project} card={card} onLive={follow} />
          </div>
        </div>
        {canComment && (
          <div className="shrink-0 px-3 pb-3 md:px-8 md:pb-5">
            <CardComposer project={project} card={card} onSend={follow} />
          </div>
        )}
      </div>
    </div>
  );
}
