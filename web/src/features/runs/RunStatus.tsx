import clsx from "clsx";
import { CircleDashed, CirclePause } from "lucide-react";
import type { RunBrief } from "@/api/types";
import { LiveDot } from "@/features/agents/AgentStatus";
import { useMember } from "@/features/members/api";
import { describeDoing, latestStep, nameOfAgent } from "./facts";

/** What an open run is doing or waiting for, in one line. */
export function RunStatus({ run }: { run: RunBrief }) {
  const { colour, icon } = lookOf(run);
  return (
    <span className={clsx("flex min-w-0 items-center gap-2", colour)}>
      <span className="grid size-4 shrink-0 place-items-center">{icon}</span>
      <span className="max-w-full shrink-0 font-medium">
        {nameOfAgent(useMember(run.agent_id))} {describeDoing(run)}
      </span>{" "}
      <span className="truncate text-muted">{latestStep(run)}</span>
    </span>
  );
}

function lookOf({ state }: RunBrief) {
  if (state === "waiting") return { colour: "text-attention", icon: <CirclePause /> };
  if (state === "queued") return { colour: "text-muted", icon: <CircleDashed /> };
  return { colour: "text-working", icon: <LiveDot /> };
}

export function RunProgress({ run: { progress, state } }: { run: RunBrief }) {
  if (!progress) return null;
  const { done, total } = progress;
  const label = state === "deferred" ? "Files read" : "Files imported";
  return (
    <div className="flex max-w-sm items-center gap-3 text-meta text-muted tabular-nums">
      <div
        role="progressbar"
        aria-label={label}
        aria-valuenow={done}
        aria-valuemax={total}
        className="h-1.5 flex-1 overflow-hidden rounded-full bg-selected"
      >
        <div className="h-full bg-working transition-[width]" style={{ width: `${(100 * done) / total}%` }} />
      </div>
      {label}: {done} of {total}
    </div>
  );
}
