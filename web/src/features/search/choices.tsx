import { useQuery } from "@tanstack/react-query";
import { ArrowRight, Building2, Hash, Keyboard, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useAgents } from "@/features/agents/api";
import { startAddingAgent } from "@/features/agents/dialogs";
import { channelsQuery } from "@/features/chat/api";
import { commands, destinations, shortcutOf } from "@/features/commands/commands";
import { showShortcuts } from "@/features/commands/useGlobalCommands";
import { Avatar } from "@/features/members/Avatar";
import { useCan } from "@/features/members/api";
import { useProjects } from "@/features/projects/api";
import { startNewProject } from "@/features/projects/dialogs";
import { ProjectIcon } from "@/features/projects/ProjectIcon";
import { themeIcons } from "@/features/shell/themeIcons";
import { useOtherWorkspaces } from "@/features/shell/workspaces";
import { setTheme, themes } from "@/lib/theme";

export interface Choice {
  id: string;
  label: string;
  icon: ReactNode;
  shortcut?: string;
  /** A path below the workspace, or something to do. */
  target: string | (() => void);
}

/** All that the palette offers besides what search finds. */
export function useChoices(): Choice[] {
  const channels = (useQuery(channelsQuery).data ?? []).filter(({ kind }) => kind !== "dm");
  const actions = [
    useCan("create_projects") && { label: "New project", icon: <Plus />, target: () => startNewProject() },
    useCan("manage_agents") && { label: "Add AI agent", icon: <Plus />, target: () => startAddingAgent() },
    { label: commands.help.label, icon: <Keyboard />, shortcut: shortcutOf("help"), target: showShortcuts },
    ...themes.map((theme) => ({
      label: `Use the ${theme} theme`,
      icon: themeIcons[theme],
      target: () => setTheme(theme),
    })),
  ];
  return [
    ...useProjects().map((project) => ({
      id: project.id,
      label: project.name,
      icon: <ProjectIcon project={project} />,
      target: `projects/${project.key}`,
    })),
    ...destinations.map(({ id, path }) => ({
      id,
      label: commands[id].label,
      icon: <ArrowRight />,
      shortcut: shortcutOf(id),
      target: path,
    })),
    ...channels.map(({ id, name }) => ({ id, label: name, icon: <Hash />, target: `channels/${id}` })),
    ...useAgents().map((agent) => ({
      id: agent.id,
      label: agent.name,
      icon: <Avatar member={agent} />,
      target: `agents/${agent.id}`,
    })),
    ...useOtherWorkspaces().map(({ id, name, open }) => ({
      id,
      label: `Switch to ${name}`,
      icon: <Building2 />,
      target: open,
    })),
    ...actions.flatMap((action) => (action ? [{ ...action, id: action.label }] : [])),
  ];
}
