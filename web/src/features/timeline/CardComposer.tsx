import type { Card, Project } from "@/api/types";
import { useMe } from "@/features/members/api";
import { postComment } from "./api";
import { Composer } from "./Composer";

export function CardComposer({ project, card, onSend }: { project: Project; card: Card; onSend: () => void }) {
  return (
    <div className="mx-auto max-w-reading">
      <Composer
        project={project}
        label="Comment"
        placeholder="Comment, or @mention someone…"
        draftPlace={`${useMe().id}.comment.${card.id}`}
        listenerIds={[card.assignee_id]}
        onSend={(body) => {
          onSend();
          return postComment(card.ref, body);
        }}
      />
    </div>
  );
}
