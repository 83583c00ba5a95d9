import { Pause, Play } from "lucide-react";
import type { Agent } from "@/api/types";
import { useCan } from "@/features/members/api";
import { Button, IconButton } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { toastError } from "@/ui/toast";
import { updateAgent } from "./api";
import { updatePolicy, usePolicy } from "./policy";

/** Works the agent's own switch, which the one for all agents leaves as it is. */
export function PauseButton({ agent, compact }: { agent: Agent; compact?: boolean }) {
  if (!useCan("manage_agents") || agent.deactivated) return null;
  const { verb, icon } = agent.paused ? { verb: "Resume", icon: <Play /> } : { verb: "Pause", icon: <Pause /> };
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
  const canManage = useCan("manage_agents");
  if (!usePolicy().data?.paused) return null;
  const resume = canManage && (
    <Button onClick={() => setAllPaused(false)}>
      <Play /> Resume all
    </Button>
  );
  return (
    <Notice tone="attention" action={resume}>
      All agents are paused. Their work waits until an Owner or Administrator resumes them.
    </Notice>
  );
}

export function PauseAllButton() {
  const isRunning = usePolicy().data?.paused === false;
  if (!useCan("manage_agents") || !isRunning) return null;
  return (
    <Button variant="ghost" onClick={() => setAllPaused(true)}>
      <Pause /> Pause all
    </Button>
  );
}

function setAllPaused(paused: boolean): void {
  updatePolicy({ paused }).catch(toastError);
}
