import { useQueries } from "@tanstack/react-query";
import { useLocation } from "@tanstack/react-router";
import { useEffect } from "react";
import type { Card, Project } from "@/api/types";
import { InlineRun } from "@/features/runs/InlineRun";
import { Loaded } from "@/ui/states";
import { timelineQueries, useCardDiscussion } from "./api";
import { ChangeLine, Changes } from "./Changes";
import { buildTimeline, threadsOf } from "./entries";
import { LooseAnswers, useLooseRuns } from "./LiveAnswer";
import { ThreadView } from "./ThreadView";

interface TimelineProps {
  project: Project;
  card: Card;
  /** Called when a run turns out to be live at the timeline's end. */
  onLive: () => void;
}

export function Timeline({ project, card, onLive }: TimelineProps) {
  const discussion = useCardDiscussion(project, card);
  const queries = useQueries({ queries: timelineQueries(card) });
  const [comments, activities, runs] = queries;
  const timeline = {
    data: comments.data && activities.data && runs.data && buildTimeline(comments.data, activities.data, runs.data),
    error: comments.error ?? activities.error ?? runs.error,
    refetch: () => queries.map((query) => query.refetch()),
  };

  const liveRuns = useLooseRuns(card.id, comments.data && threadsOf(comments.data));
  const isAtComment = useLocation({ select: ({ hash }) => hash !== "" });
  const followsRun = liveRuns.length > 0 && !isAtComment;
  useEffect(() => {
    if (followsRun) onLive();
  }, [followsRun, onLive]);

  return (
    <section aria-label="Activity" className="mt-2 grid grid-cols-1 gap-3 border-t pt-5">
      <h3 className="font-semibold">Activity</h3>
      <Loaded query={timeline}>
        {(entries) => (
          <>
            <ChangeLine actorId={card.created_by_id} at={card.created_at}>
              created the card
            </ChangeLine>
            {entries.map((entry) => {
              if (entry.kind === "run") return <InlineRun key={entry.key} run={entry.run} />;
              if (entry.kind === "changes") return <Changes key={entry.key} activities={entry.activities} />;
              return <ThreadView key={entry.key} discussion={discussion} thread={entry.thread} />;
            })}
            <LooseAnswers runs={liveRuns} />
          </>
        )}
      </Loaded>
    </section>
  );
}
