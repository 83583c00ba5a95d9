import { useMutation } from "@tanstack/react-query";
import clsx from "clsx";
import { CircleCheck, CircleDashed, CirclePause, CircleSlash, CircleX, LoaderCircle, Square } from "lucide-react";
import type { RunBrief } from "@/api/types";
import { formatDuration } from "@/lib/time";
import { Button } from "@/ui/Button";
import { Elapsed } from "@/ui/Time";
import { toastError } from "@/ui/toast";
import { stopRun } from "./api";

const looks = {
  deferred: { label: "Reading files", Icon: CircleDashed, colour: "text-muted" },
  queued: { label: "Queued", Icon: CircleDashed, colour: "text-muted" },
  dispatched: { label: "Starting", Icon: CircleDashed, colour: "text-working" },
  running: { label: "Running", Icon: LoaderCircle, colour: "text-working *:animate-spin" },
  waiting: { label: "Waiting", Icon: CirclePause, colour: "text-attention" },
  completed: { label: "Completed", Icon: CircleCheck, colour: "text-done" },
  failed: { label: "Failed", Icon: CircleX, colour: "text-failed" },
  cancelled: { label: "Stopped", Icon: CircleSlash, colour: "text-muted" },
};

export function isLive(run: RunBrief): boolean {
  return run.ended_at === null;
}

export function RunState({ run, className }: { run: RunBrief; className?: string }) {
  const { label, Icon, colour } = looks[run.state];
  return (
    <span className={clsx("inline-flex shrink-0 items-center gap-1.5 font-medium", colour, className)}>
      <Icon />
      {label}
    </span>
  );
}

export function RunDuration({ run: { started_at, ended_at } }: { run: RunBrief }) {
  if (!started_at) return <span>not started</span>;
  if (!ended_at) return <Elapsed since={started_at} />;
  return <span className="tabular-nums">{formatDuration(Date.parse(ended_at) - Date.parse(started_at))}</span>;
}

export function StopButton({ run }: { run: RunBrief }) {
  const stop = useMutation({ mutationFn: () => stopRun(run.id), onError: toastError });
  if (!isLive(run)) return null;
  return (
    <Button busy={stop.isPending} onClick={() => stop.mutate()}>
      {!stop.isPending && <Square className="size-2.5 fill-current" />} Stop
    </Button>
  );
}
