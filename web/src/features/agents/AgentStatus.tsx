import clsx from "clsx";
import { CircleAlert, CircleOff, CirclePause, Hand } from "lucide-react";
import type { Agent } from "@/api/types";

/** With `quiet`, an idle agent shows only a dot. */
export function AgentStatus({ agent, quiet, className }: { agent: Agent; quiet?: boolean; className?: string }) {
  const { colour, icon, label } = lookOf(agent);
  return (
    <span className={clsx("inline-flex shrink-0 items-center gap-1.5 text-meta font-medium", colour, className)}>
      {icon}
      <span className={clsx(quiet && label === "Idle" && "sr-only")}>{label}</span>
    </span>
  );
}

function lookOf({ status, problem, deactivated }: Agent) {
  const alert = <CircleAlert className="size-3.5" />;
  if (deactivated) return { colour: "text-muted", icon: <CircleOff className="size-3.5" />, label: "Deactivated" };
  if (status === "paused") return { colour: "text-muted", icon: <CirclePause className="size-3.5" />, label: "Paused" };
  if (status === "blocked") return { colour: "text-attention", icon: <Hand className="size-3.5" />, label: "Blocked" };
  if (status === "working") return { colour: "text-working", icon: <LiveDot />, label: "Working" };
  if (status === "error") return { colour: "text-failed", icon: alert, label: "Error" };
  if (problem) return { colour: "text-attention", icon: alert, label: "Needs setup" };
  return {
    colour: "text-muted",
    icon: <span className="size-2 rounded-full border-[1.5px] border-muted" />,
    label: "Idle",
  };
}

export function LiveDot() {
  return (
    <span className="relative size-2 shrink-0 rounded-full bg-working">
      <span className="absolute inset-0 animate-ping rounded-full bg-glow/60" />
    </span>
  );
}
