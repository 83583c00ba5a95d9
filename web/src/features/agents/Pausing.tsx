import { Pause, Play } from "lucide-react";
import type { Agent } from "@/api/types";
import { useCan } from "@/features/members/api";
import { Button, type ButtonProps, IconButton } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { toastError } from "@/ui/toast";
import { updateAgent } from "./api";
import { updatePolicy, usePolicy } from "./policy";

/** Works the agent's own switch, which the one for all agents leaves as it is. */
export function PauseButton({ agent, compact }: { agent: Agent; compact?: boolean }) {
  if (!useCan("manage_agents") || agent.deactivated) return null;
  const { verb, icon } = switchFor(agent.paused);
  const toggle = () => updateAgent(agent.id, { paused: !agent.paused }).catch(toastError);
  return compact ? (
    <IconButton label={`${verb} ${agent.name}`} onClick={toggle}>
      {icon}
    </IconButton>
  ) : (
    <Button variant="ghost" onClick={toggle}>
      {icon} {verb}
    </Button>
  );
}

export function AllPausedNotice() {
  if (!usePolicy().data?.paused) return null;
  return (
    <Notice tone="attention" action={<PauseAllButton />}>
      All agents are paused. Their work waits until an Owner or Administrator resumes them.
    </Notice>
  );
}

export function PauseAllButton(props: ButtonProps) {
  const policy = usePolicy().data;
  if (!useCan("manage_agents") || !policy) return null;
  const { verb, icon } = switchFor(policy.paused);
  return (
    <Button onClick={() => updatePolicy({ paused: !policy.paused }).catch(toastError)} {...props}>
      {icon} {verb} all
    </Button>
  );
}

function switchFor(paused: boolean) {
  return paused ? { verb: "Resume", icon: <Play /> } : { verb: "Pause", icon: <Pause /> };
}
