import type { Card, Project } from "@/api/types";
import { useMe } from "@/features/members/api";
import { useCardDiscussion } from "./api";
import { Composer } from "./Composer";

export function CardComposer({ project, card, onSend }: { project: Project; card: Card; onSend: () => void }) {
  const { mentionable, listenerIds, post } = useCardDiscussion(project, card);
  return (
    <div className="mx-auto max-w-reading">
      <Composer
        mentionable={mentionable}
        label="Comment"
        placeholder="Comment, or @mention someone…"
        draftPlace={`${useMe().id}.comment.${card.id}`}
        listenerIds={listenerIds}
        onSend={(body) => {
          onSend();
          return post(body);
        }}
      />
    </div>
  );
}
