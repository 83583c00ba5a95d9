import { Link, useParams } from "@tanstack/react-router";
import { CalendarDays, CircleUserRound, Clock, Inbox, Search, Settings } from "lucide-react";
import { inWorkspace } from "@/api/workspace";
import { AgentStatus } from "@/features/agents/AgentStatus";
import { useAgents } from "@/features/agents/api";
import { startAddingAgent } from "@/features/agents/dialogs";
import { projectKeyOf } from "@/features/cards/api";
import { ChatNav } from "@/features/chat/ChatNav";
import { shortcutOf } from "@/features/commands/commands";
import { showPalette } from "@/features/commands/useGlobalCommands";
import { UnreadBadge } from "@/features/inbox/UnreadBadge";
import { Avatar } from "@/features/members/Avatar";
import { useCan, useMe } from "@/features/members/api";
import { MemberName } from "@/features/members/MemberName";
import { useProjects } from "@/features/projects/api";
import { startNewProject } from "@/features/projects/dialogs";
import { ProjectIcon } from "@/features/projects/ProjectIcon";
import { WikiNav } from "@/features/wiki/WikiNav";
import { Logo } from "@/ui/Logo";
import { AccountMenu } from "./AccountMenu";
import { entryClass, Group } from "./SidebarGroup";

export function Sidebar() {
  const { workspace } = useMe();
  const projects = useProjects();
  const agents = useAgents();
  const canCreateProjects = useCan("create_projects");
  const canManageAgents = useCan("manage_agents");
  const seesProjects = useCan("view_projects");
  const tracksTime = useCan("track_time");
  const openCard = useParams({ strict: false, select: (params) => params.ref });

  return (
    <nav aria-label="Workspace" className="flex w-58 shrink-0 flex-col p-2">
      <div className="mt-px flex h-header shrink-0 items-center gap-2 px-2 font-semibold">
        <Logo className="size-5 shrink-0" />
        <span className="truncate">{workspace.name}</span>
      </div>

      <div className="flex-1 space-y-4 overflow-y-auto py-2">
        <div className="grid grid-cols-1 gap-px">
          <button type="button" className={entryClass} onClick={showPalette}>
            <Search className="mx-0.5 text-muted" />
            Search
            <span aria-hidden="true" className="ml-auto text-meta font-normal text-muted">
              {shortcutOf("palette")}
            </span>
          </button>
          <Link to="/w/$slug/inbox" params={inWorkspace()} className={entryClass}>
            <Inbox className="mx-0.5 text-muted" />
            Inbox
            <UnreadBadge className="ml-auto" />
          </Link>
          {seesProjects && (
            <Link to="/w/$slug/my-cards" params={inWorkspace()} className={entryClass}>
              <CircleUserRound className="mx-0.5 text-muted" />
              My cards
            </Link>
          )}
          <Link to="/w/$slug/calendar" params={inWorkspace()} className={entryClass}>
            <CalendarDays className="mx-0.5 text-muted" />
            Calendar
          </Link>
          {tracksTime && (
            <Link to="/w/$slug/time" params={inWorkspace()} className={entryClass}>
              <Clock className="mx-0.5 text-muted" />
              Time
            </Link>
          )}
        </div>
        <Group
          title="Projects"
          empty="No projects yet"
          add="New project"
          onAdd={canCreateProjects ? startNewProject : undefined}
        >
          {projects.map((project) => (
            <Link
              key={project.id}
              to="/w/$slug/projects/$key"
              params={inWorkspace({ key: project.key })}
              aria-current={openCard && projectKeyOf(openCard) === project.key ? "true" : undefined}
              className={entryClass}
            >
              <ProjectIcon project={project} />
              <span className="truncate">{project.name}</span>
            </Link>
          ))}
        </Group>
        <ChatNav />
        <WikiNav />
        <Group
          title="Agents"
          empty="No agents yet"
          add="New agent"
          onAdd={canManageAgents ? startAddingAgent : undefined}
        >
          {agents.map((agent) => (
            <Link key={agent.id} to="/w/$slug/agents/$id" params={inWorkspace({ id: agent.id })} className={entryClass}>
              <Avatar member={agent} />
              <MemberName member={agent} />
              <AgentStatus agent={agent} quiet className="ml-auto" />
            </Link>
          ))}
        </Group>
      </div>

      <div className="grid grid-cols-1 gap-px">
        <Link to="/w/$slug/settings" params={inWorkspace()} className={entryClass}>
          <Settings className="mx-0.5 text-muted" />
          Settings
        </Link>
        <AccountMenu className={entryClass} />
      </div>
    </nav>
  );
}
