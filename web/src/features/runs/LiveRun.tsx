import { type ComponentType, lazy, type ReactNode, Suspense } from "react";
import type { RunBrief } from "@/api/types";
import { Markdown } from "@/features/markdown/Markdown";
import { useCanOpenRun } from "./api";
import { latestStep } from "./facts";
import { OnlyYou } from "./OnlyYou";
import { StopButton } from "./RunState";
import { RunProgress, RunStatus } from "./RunStatus";
import { useStreamedText } from "./streamedText";

const Asking = lazy(() => import("./Asking"));

export interface AnswerFrameProps {
  agentId: string;
  /** Stands where the time will. */
  note: ReactNode;
  stop: ReactNode;
  children: ReactNode;
}

interface LiveRunProps {
  run: RunBrief;
  /** Dresses the streaming answer as the post that it will become, so that nothing moves then. */
  Frame: ComponentType<AnswerFrameProps>;
  /** Lines the rest up with the posts around it. */
  className: string;
}

/** An open run, where its answer will be: what it does, what it asks of the viewer, and its words as they come. */
export function LiveRun({ run, Frame, className }: LiveRunProps) {
  const streamed = useStreamedText(run.id);
  // A card's timeline has an entry for the run, with Stop on it.
  const stop = useCanOpenRun(run) && !run.card_id && <StopButton run={run} />;

  if (run.state === "running" && streamed?.text) {
    const note = <span className="truncate text-working">{latestStep(run) || "is writing…"}</span>;
    return (
      <Frame agentId={run.agent_id} note={note} stop={stop}>
        {streamed.private && <OnlyYou>This is not shown to everyone here</OnlyYou>}
        <Markdown text={streamed.text} streaming />
        <RunProgress run={run} />
      </Frame>
    );
  }
  return (
    <div className={`grid grid-cols-1 gap-2 ${className}`}>
      <div className="flex min-h-control items-center justify-between gap-3">
        <p role="status" className="min-w-0">
          <RunStatus run={run} />
        </p>
        {stop}
      </div>
      <RunProgress run={run} />
      <Suspense>{run.state === "waiting" && <Asking runId={run.id} inPlace />}</Suspense>
    </div>
  );
}
