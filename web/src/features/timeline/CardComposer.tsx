import type { Card, Project } from "@/api/types";
import { useMe } from "@/features/members/api";
import { useCardDiscussion } from "./api";
import { Composer } from "./Composer";

export function CardComposer({ project, card, onSend }: { project: Project; card: Card; onSend: () => void }) {
  const discussion = useCardDiscussion(project, card);
  return (
    <div className="mx-auto max-w-reading">
      <Composer
        discussion={discussion}
        label="Comment"
        placeholder="Comment, or @mention someone…"
        draftPlace={`${useMe().id}.comment.${card.id}`}
        onSend={(body) => {
          onSend();
          return discussion.post(body);
        }}
      />
    </div>
  );
}
