import { Link, useParams, useSearch } from "@tanstack/react-router";
import type { Agent } from "@/api/types";
import { inWorkspace } from "@/api/workspace";
import { Avatar } from "@/features/members/Avatar";
import { useCan } from "@/features/members/api";
import { MemberName } from "@/features/members/MemberName";
import { NotFound } from "@/features/shell/RouteError";
import { buttonClass } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { PageBody, PageHeader, tabClass } from "@/ui/Page";
import { AgentRuns } from "./AgentRuns";
import { AgentSettings } from "./AgentSettings";
import { AgentStatus } from "./AgentStatus";
import { ModelName } from "./AgentTag";
import { useAgent } from "./api";

export function AgentPage() {
  const { id } = useParams({ from: "/w/$slug/agents/$id" });
  const { tab } = useSearch({ from: "/w/$slug/agents/$id" });
  const agent = useAgent(id);
  const canManage = useCan("manage_agents");
  const inSettings = canManage && tab === "settings";
  const here = {
    to: "/w/$slug/agents/$id",
    params: inWorkspace({ id }),
    activeOptions: { explicitUndefined: true },
  } as const;

  if (!agent) return <NotFound />;
  const allAgents = (
    <Link to="/w/$slug/agents" params={inWorkspace()} activeOptions={{ exact: true }}>
      Agents
    </Link>
  );
  const mend = canManage && !inSettings && (
    <Link {...here} search={{ tab: "settings" }} className={buttonClass()}>
      Open settings
    </Link>
  );
  return (
    <>
      <PageHeader title={agent.name} parent={allAgents} />
      <PageBody key={id}>
        <div className="grid grid-cols-1 gap-5">
          <Identity agent={agent} />
          {agent.problem && (
            <Notice tone={agent.status === "error" ? "failed" : "attention"} action={mend}>
              {agent.problem}
            </Notice>
          )}
          {canManage && (
            <nav aria-label="Agent" className="flex gap-1 border-b pb-3">
              <Link {...here} search={{ tab: undefined }} className={tabClass}>
                Runs
              </Link>
              <Link {...here} search={{ tab: "settings" }} className={tabClass}>
                Settings
              </Link>
            </nav>
          )}
        </div>
        {inSettings ? <AgentSettings agent={agent} /> : <AgentRuns agent={agent} />}
      </PageBody>
    </>
  );
}

function Identity({ agent }: { agent: Agent }) {
  return (
    <div className="flex items-center gap-4">
      <Avatar member={agent} size="large" />
      <div className="min-w-0 flex-1">
        <h2 className="flex text-title font-semibold">
          <MemberName member={agent} />
        </h2>
        <p className="text-muted wrap-anywhere">
          {agent.title && `${agent.title} · `}@{agent.handle} · <ModelName agentId={agent.id} />
        </p>
      </div>
      <AgentStatus agent={agent} className="rounded-full border bg-card px-2.5 py-1" />
    </div>
  );
}
