import clsx from "clsx";
import { ArrowUpRight, Check, ChevronRight, CirclePause, CircleX, LoaderCircle, Sparkle } from "lucide-react";
import { useState } from "react";
import type { RunDetail, Step } from "@/api/types";
import { formatDuration } from "@/lib/time";
import { buttonClass } from "@/ui/Button";
import { PathLink } from "@/ui/PathLink";
import { Elapsed } from "@/ui/Time";
import { isOpen } from "./api";
import { describeUsage, formatCost, formatRaw } from "./facts";
import { isLive } from "./RunState";
import { useStreamedText } from "./streamedText";

export function Steps({ run }: { run: RunDetail }) {
  if (run.steps.length === 0)
    return (
      <p className="px-2 py-1.5 text-muted">
        {isLive(run) ? "Waiting for the first step…" : "It ended before its first step."}
      </p>
    );
  return (
    <ol aria-label="Steps">
      {run.steps.map((step) => (
        <StepRow key={step.number} run={run} step={step} />
      ))}
    </ol>
  );
}

function StepRow({ run, step }: { run: RunDetail; step: Step }) {
  const [open, setOpen] = useState(false);
  const isModel = step.kind === "model";
  return (
    <li className="grid grid-cols-[minmax(0,1fr)_var(--spacing-control)] items-center">
      <button
        type="button"
        aria-expanded={open}
        className="group flex min-h-field w-full items-center gap-2.5 rounded-control px-2 py-1 text-left -outline-offset-2 hover:bg-hover"
        onClick={() => setOpen(!open)}
      >
        <StepIcon step={step} />
        <span className={clsx("min-w-0", !open && "truncate", isModel ? "text-muted" : "font-medium")}>
          {headline(run, step)}
        </span>
        <ChevronRight className="-ml-1 size-3.5 text-muted transition group-aria-expanded:rotate-90" />
        <span className="ml-auto text-meta text-muted tabular-nums">
          {isOpen(step) ? <Elapsed since={step.started_at} /> : formatDuration(step.duration_ms ?? 0)}
        </span>
      </button>
      {step.path && (
        <PathLink
          path={step.path}
          aria-label={`Open: ${step.summary}`}
          className={buttonClass({ variant: "ghost", size: "icon" })}
        >
          <ArrowUpRight />
        </PathLink>
      )}
      {open && <StepDetail runId={run.id} step={step} />}
    </li>
  );
}

/** What a model says on its way to a tool tells more than that it chose one. */
function headline(run: RunDetail, step: Step): string {
  const leadsToTool = run.steps.find(({ number }) => number === step.number + 1)?.kind === "tool";
  const remark = step.kind === "model" && step.state === "done" && leadsToTool && step.result.trim().split("\n")[0];
  return remark || step.summary || step.tool || "Thinking";
}

function StepIcon({ step }: { step: Step }) {
  if (step.state === "running") return <LoaderCircle aria-label="Running" className="animate-spin text-working" />;
  if (step.state === "waiting") return <CirclePause aria-label="Waiting" className="text-attention" />;
  if (step.state === "failed") return <CircleX aria-label="Failed" className="text-failed" />;
  return step.kind === "model" ? <Sparkle className="p-px text-muted" /> : <Check className="text-done" />;
}

function StepDetail({ runId, step }: { runId: string; step: Step }) {
  const streamed = useStreamedText(runId);
  const live = step.state === "running" && streamed?.step === step.number ? streamed : undefined;
  const facts = [
    `Step ${step.number}`,
    step.tool,
    step.usage && describeUsage(step.usage),
    step.kind === "model" && formatCost(step.cost_usd),
  ];
  return (
    <div className="col-span-full mr-2 mb-2 ml-4 grid grid-cols-1 gap-2.5 border-l py-1 pl-4.5">
      <Raw label="Reasoning" text={live?.reasoning ?? step.reasoning} />
      <Raw label="Request" text={step.request} />
      <Raw label="Result" text={live?.text ?? step.result} />
      <p className="text-meta text-muted tabular-nums">{facts.filter(Boolean).join(" · ")}</p>
    </div>
  );
}

function Raw({ label, text }: { label: string; text: string }) {
  if (!text) return null;
  return (
    <figure className="grid grid-cols-1 gap-1">
      <figcaption className="text-meta font-medium text-muted">{label}</figcaption>
      <pre
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        tabIndex={0}
        className="max-h-80 overflow-y-auto rounded-control bg-frame px-3 py-2 text-meta/5 wrap-anywhere whitespace-pre-wrap"
      >
        {formatRaw(text)}
      </pre>
    </figure>
  );
}
