import { Link, useParams, useSearch } from "@tanstack/react-router";
import { MessageCircle } from "lucide-react";
import type { Agent } from "@/api/types";
import { inWorkspace } from "@/api/workspace";
import { openDirect, useOpenChannel } from "@/features/chat/channels";
import { Avatar } from "@/features/members/Avatar";
import { useCan } from "@/features/members/api";
import { MemberName } from "@/features/members/MemberName";
import { NotFound } from "@/features/shell/RouteError";
import { Button, buttonClass } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { PageBody, PageHeader, tabClass } from "@/ui/Page";
import { toastError } from "@/ui/toast";
import { AgentFollowUps } from "./AgentFollowUps";
import { AgentNotes } from "./AgentNotes";
import { AgentRuns } from "./AgentRuns";
import { AgentSettings } from "./AgentSettings";
import { AgentStatus } from "./AgentStatus";
import { ModelName } from "./AgentTag";
import { AgentTools } from "./AgentTools";
import { useAgent, useTakesWorkFromMe } from "./api";
import { ReactivateButton } from "./Deactivation";
import { AllPausedNotice, PauseButton } from "./Pausing";
import type { AgentTab } from "./tabs";

const everyonesTabs = [
  { tab: undefined, label: "Runs", Content: AgentRuns },
  { tab: "notes", label: "Notes", Content: AgentNotes },
  { tab: "follow-ups", label: "Follow-ups", Content: AgentFollowUps },
] as const;

const managersTabs = [
  ...everyonesTabs,
  { tab: "tools", label: "Tools", Content: AgentTools },
  { tab: "settings", label: "Settings", Content: AgentSettings },
] as const;

export function AgentPage() {
  const { id } = useParams({ from: "/w/$slug/agents/$id" });
  const search = useSearch({ from: "/w/$slug/agents/$id" });
  const agent = useAgent(id);
  const tabs = useCan("manage_agents") ? managersTabs : everyonesTabs;
  const open = tabs.find(({ tab }) => tab === search.tab) ?? tabs[0];

  if (!agent) return <NotFound />;
  const allAgents = (
    <Link to="/w/$slug/agents" params={inWorkspace()} activeOptions={{ exact: true }}>
      Agents
    </Link>
  );
  return (
    <>
      <PageHeader title={agent.name} parent={allAgents}>
        <MessageButton agent={agent} />
        <PauseButton agent={agent} />
      </PageHeader>
      <PageBody key={id}>
        <div className="grid grid-cols-1 gap-5">
          <Identity agent={agent} />
          <Hindrances agent={agent} inSettings={open.tab === "settings"} />
          <nav aria-label="Agent" className="flex flex-wrap gap-x-1 border-b pb-3">
            {tabs.map(({ tab, label }) => (
              <Link key={label} {...linkTo(agent, tab)} className={tabClass}>
                {label}
              </Link>
            ))}
          </nav>
        </div>
        <open.Content agent={agent} />
      </PageBody>
    </>
  );
}

function MessageButton({ agent }: { agent: Agent }) {
  const openChannel = useOpenChannel();
  const canSend = useCan("send_messages");
  if (!useTakesWorkFromMe(agent) || !canSend) return null;
  return (
    <Button variant="ghost" onClick={() => openDirect(agent.id).then(openChannel, toastError)}>
      <MessageCircle /> Message
    </Button>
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

/** Says what keeps the agent from working, with the way on for those who can take it. */
function Hindrances({ agent, inSettings }: { agent: Agent; inSettings: boolean }) {
  const canManage = useCan("manage_agents");
  if (agent.deactivated) {
    return (
      <Notice action={canManage && <ReactivateButton agent={agent} />}>
        {agent.name} is deactivated, and takes no work. Its settings and all that it wrote are kept.
      </Notice>
    );
  }
  const mend = canManage && !inSettings && (
    <Link {...linkTo(agent, "settings")} className={buttonClass()}>
      Open settings
    </Link>
  );
  return (
    <>
      <AllPausedNotice />
      {agent.paused && <Notice>{agent.name} is paused. Its work waits until it is resumed.</Notice>}
      {agent.status === "blocked" && <Notice>{agent.name} is waiting for a person's approval or answer.</Notice>}
      {agent.problem && (
        <Notice tone={agent.status === "error" ? "failed" : "attention"} action={mend}>
          {agent.problem}
        </Notice>
      )}
    </>
  );
}

function linkTo({ id }: Agent, tab: AgentTab | undefined) {
  return {
    to: "/w/$slug/agents/$id",
    params: inWorkspace({ id }),
    search: { tab },
    activeOptions: { explicitUndefined: true },
  } as const;
}
