import type { RunBrief } from "@/api/types";
import { useMember } from "@/features/members/api";
import { useOpenRuns } from "@/features/runs/api";
import { type AnswerFrameProps, LiveRun } from "@/features/runs/LiveRun";
import { Byline } from "./Byline";
import type { Thread } from "./entries";

/** The open runs of a card or page that have no thread to show in: none asked them, or it has been deleted. */
export function useLooseRuns(placeId: string, threads: Thread[] | undefined): RunBrief[] {
  const runs = useOpenRuns(({ card_id, page_id }) => (card_id ?? page_id) === placeId);
  return threads ? runs.filter(({ thread_id }) => !threads.some(({ root }) => root.id === thread_id)) : [];
}

export function LooseAnswers({ runs }: { runs: RunBrief[] }) {
  return runs.map((run) => (
    <div key={run.id} className="rounded-card border border-glow/50 bg-card">
      <LiveAnswer run={run} />
    </div>
  ));
}

/** Stands where an agent's comment will be, and fills as its words arrive. */
export function LiveAnswer({ run }: { run: RunBrief }) {
  return <LiveRun run={run} Frame={CommentFrame} className="px-3.5 py-2" />;
}

function CommentFrame({ agentId, note, stop, children }: AnswerFrameProps) {
  return (
    <article aria-busy="true" className="grid grid-cols-1 gap-2 px-3.5 py-3">
      <div className="flex items-center gap-2">
        <Byline author={useMember(agentId)}>{note}</Byline>
        <div className="-my-2">{stop}</div>
      </div>
      {children}
    </article>
  );
}
