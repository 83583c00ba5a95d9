import { Link } from "@tanstack/react-router";
import { Bot, ChevronRight, Plus } from "lucide-react";
import { inWorkspace } from "@/api/workspace";
import { useCan } from "@/features/members/api";
import { MemberSummary } from "@/features/members/MemberName";
import { roleLabels } from "@/features/members/roles";
import { Button, type ButtonProps } from "@/ui/Button";
import { Empty } from "@/ui/states";
import { AgentStatus } from "./AgentStatus";
import { useAgents } from "./api";
import { startAddingAgent } from "./dialogs";

export function AgentList() {
  const agents = useAgents();
  return (
    <div className="rows">
      {agents.length === 0 && (
        <Empty icon={<Bot />}>No agents yet. An agent takes cards and answers comments like any teammate.</Empty>
      )}
      {agents.map((agent) => (
        <Link
          key={agent.id}
          to="/w/$slug/agents/$id"
          params={inWorkspace({ id: agent.id })}
          className="row hover:bg-hover"
        >
          <MemberSummary member={agent} />
          <AgentStatus agent={agent} />
          <span className="w-24 text-right text-muted max-md:hidden">{roleLabels[agent.role]}</span>
          <ChevronRight className="text-muted" />
        </Link>
      ))}
    </div>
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
