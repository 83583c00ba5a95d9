import { Link } from "@tanstack/react-router";
import { Bot, Plus } from "lucide-react";
import type { ReactNode } from "react";
import type { Agent } from "@/api/types";
import { inWorkspace } from "@/api/workspace";
import { useCan } from "@/features/members/api";
import { MemberSummary } from "@/features/members/MemberName";
import { roleLabels } from "@/features/members/roles";
import { Button, type ButtonProps } from "@/ui/Button";
import { Section } from "@/ui/Page";
import { Empty } from "@/ui/states";
import { AgentStatus } from "./AgentStatus";
import { useAgents } from "./api";
import { ReactivateButton } from "./Deactivation";
import { startAddingAgent } from "./dialogs";
import { AllPausedNotice, PauseButton } from "./Pausing";

export function AgentList() {
  const agents = useAgents();
  return (
    <div className="grid grid-cols-1 gap-3">
      <AllPausedNotice />
      {agents.length === 0 ? (
        <div className="rows">
          <Empty icon={<Bot />}>No agents yet. An agent takes cards and answers comments like any teammate.</Empty>
        </div>
      ) : (
        <ul aria-label="Agents" className="rows">
          {agents.map((agent) => (
            <AgentRow key={agent.id} agent={agent} action={<PauseButton agent={agent} compact />}>
              <AgentStatus agent={agent} />
              <span className="w-24 text-right text-muted max-md:hidden">{roleLabels[agent.role]}</span>
            </AgentRow>
          ))}
        </ul>
      )}
    </div>
  );
}

/** Shown only to those who can bring one back. */
export function DeactivatedAgents() {
  const agents = useAgents({ deactivated: true });
  if (!useCan("manage_agents") || agents.length === 0) return null;
  return (
    <Section
      title="Deactivated agents"
      description="They take no work. Their settings and all that they wrote are kept."
    >
      <ul className="rows">
        {agents.map((agent) => (
          <AgentRow key={agent.id} agent={agent} action={<ReactivateButton agent={agent} />} />
        ))}
      </ul>
    </Section>
  );
}

function AgentRow({ agent, action, children }: { agent: Agent; action: ReactNode; children?: ReactNode }) {
  return (
    <li className="flex items-center pr-2 hover:bg-hover">
      <Link to="/w/$slug/agents/$id" params={inWorkspace({ id: agent.id })} className="row min-w-0 flex-1">
        <MemberSummary member={agent} />
        {children}
      </Link>
      {action}
    </li>
  );
}

export function AddAgentButton(props: ButtonProps) {
  if (!useCan("manage_agents")) return null;
  return (
    <Button onClick={() => startAddingAgent()} {...props}>
      <Plus className="-ml-0.5" /> Add AI agent
    </Button>
  );
}
