import { createRoute, createRouter, lazyRouteComponent, redirect } from "@tanstack/react-router";
import { queryClient } from "./api/cache";
import { type AgentTab, agentTabs } from "./features/agents/tabs";
import { cardQuery } from "./features/cards/api";
import { chatRoutes } from "./features/chat/routes";
import { loadMarkdown } from "./features/markdown/Markdown";
import { type Filter, readFilter, readListSearch } from "./features/planning/filter";
import { goToLastProject, goToWorkspace } from "./features/shell/entry";
import { NotFound, RouteError } from "./features/shell/RouteError";
import { inRoot, inShell, root, workspace } from "./features/shell/routes";
import { wikiRoutes } from "./features/wiki/routes";
import { readDay } from "./lib/time";

// A project and its cards share one layout, so the board keeps its scroll position under an open card.
const board = createRoute({
  ...inShell,
  id: "board",
  component: lazyRouteComponent(() => import("./features/board/BoardPage"), "BoardPage"),
});
const boardRoutes = [
  createRoute({
    getParentRoute: () => board,
    path: "projects/$key",
    validateSearch: (search): Filter & { try?: string } => ({
      ...readFilter(search),
      try: typeof search.try === "string" ? search.try : undefined,
    }),
  }),
  createRoute({
    getParentRoute: () => board,
    path: "cards/$ref",
    validateSearch: (search): { view?: "page" } => ({ view: search.view === "page" ? "page" : undefined }),
    loader: ({ params }) => {
      void loadMarkdown();
      void queryClient.prefetchQuery(cardQuery(params.ref));
    },
    component: lazyRouteComponent(() => import("./features/cards/CardPanel"), "CardPanel"),
  }),
] as const;

const settings = createRoute({
  ...inShell,
  path: "settings",
  component: lazyRouteComponent(() => import("./features/settings/SettingsPage"), "SettingsPage"),
});
const inSettings = { getParentRoute: () => settings };
const settingsRoutes = [
  createRoute({
    ...inSettings,
    path: "/",
    beforeLoad: ({ params }) => {
      throw redirect({ to: "/w/$slug/settings/members", params });
    },
  }),
  createRoute({
    ...inSettings,
    path: "members",
    component: lazyRouteComponent(() => import("./features/settings/Members"), "Members"),
  }),
  createRoute({
    ...inSettings,
    path: "agents",
    component: lazyRouteComponent(() => import("./features/settings/AllAgents"), "AllAgents"),
  }),
  createRoute({
    ...inSettings,
    path: "providers",
    component: lazyRouteComponent(() => import("./features/settings/Providers"), "Providers"),
  }),
  createRoute({
    ...inSettings,
    path: "tokens",
    component: lazyRouteComponent(() => import("./features/settings/Tokens"), "Tokens"),
  }),
  createRoute({
    ...inSettings,
    path: "roles",
    component: lazyRouteComponent(() => import("./features/settings/Roles"), "Roles"),
  }),
  createRoute({
    ...inSettings,
    path: "audit-log",
    component: lazyRouteComponent(() => import("./features/settings/AuditLog"), "AuditLog"),
  }),
  createRoute({
    ...inSettings,
    path: "instance",
    component: lazyRouteComponent(() => import("./features/instance/Instance"), "Instance"),
  }),
  createRoute({
    ...inSettings,
    path: "profile",
    component: lazyRouteComponent(() => import("./features/settings/Profile"), "Profile"),
  }),
] as const;

const rootRoutes = [
  createRoute({ ...inRoot, path: "/", beforeLoad: goToWorkspace }),
  createRoute({
    ...inRoot,
    path: "setup",
    component: lazyRouteComponent(() => import("./features/auth/SetupPage"), "SetupPage"),
  }),
  createRoute({
    ...inRoot,
    path: "sign-in",
    component: lazyRouteComponent(() => import("./features/auth/SignInPage"), "SignInPage"),
  }),
  createRoute({
    ...inRoot,
    path: "invite",
    component: lazyRouteComponent(() => import("./features/auth/InvitePage"), "InvitePage"),
  }),
  createRoute({
    ...inRoot,
    path: "reset-password",
    component: lazyRouteComponent(() => import("./features/auth/ResetPasswordPage"), "ResetPasswordPage"),
  }),
] as const;

const workspaceRoutes = [
  createRoute({ ...inShell, path: "/", beforeLoad: goToLastProject }),
  createRoute({
    ...inShell,
    path: "welcome",
    component: lazyRouteComponent(() => import("./features/welcome/WelcomePage"), "WelcomePage"),
  }),
  createRoute({
    ...inShell,
    path: "projects",
    component: lazyRouteComponent(() => import("./features/projects/ProjectsPage"), "ProjectsPage"),
  }),
  createRoute({
    ...inShell,
    path: "projects/$key/settings",
    component: lazyRouteComponent(() => import("./features/projects/ProjectSettingsPage"), "ProjectSettingsPage"),
  }),
  createRoute({
    ...inShell,
    path: "projects/$key/archive",
    component: lazyRouteComponent(() => import("./features/projects/ArchivePage"), "ArchivePage"),
  }),
  createRoute({
    ...inShell,
    path: "agents",
    component: lazyRouteComponent(() => import("./features/agents/AgentsPage"), "AgentsPage"),
  }),
  createRoute({
    ...inShell,
    path: "agents/$id",
    validateSearch: (search): { tab?: AgentTab } => ({ tab: agentTabs.find((tab) => tab === search.tab) }),
    component: lazyRouteComponent(() => import("./features/agents/AgentPage"), "AgentPage"),
  }),
  createRoute({
    ...inShell,
    path: "runs/$id",
    component: lazyRouteComponent(() => import("./features/runs/RunPage"), "RunPage"),
  }),
  createRoute({
    ...inShell,
    path: "inbox",
    component: lazyRouteComponent(() => import("./features/inbox/InboxPage"), "InboxPage"),
  }),
  createRoute({
    ...inShell,
    path: "projects/$key/list",
    validateSearch: readListSearch,
    component: lazyRouteComponent(() => import("./features/list/ListPage"), "ListPage"),
  }),
  createRoute({
    ...inShell,
    path: "projects/$key/sprints",
    component: lazyRouteComponent(() => import("./features/planning/SprintsPage"), "SprintsPage"),
  }),
  createRoute({
    ...inShell,
    path: "projects/$key/report",
    component: lazyRouteComponent(() => import("./features/planning/ReportPage"), "ReportPage"),
  }),
  createRoute({
    ...inShell,
    path: "my-cards",
    component: lazyRouteComponent(() => import("./features/planning/MyCardsPage"), "MyCardsPage"),
  }),
  createRoute({
    ...inShell,
    path: "time",
    validateSearch: (search): { week?: string } => ({
      week: readDay(search.week),
    }),
    component: lazyRouteComponent(() => import("./features/time/TimePage"), "TimePage"),
  }),
  createRoute({
    ...inShell,
    path: "calendar",
    validateSearch: (search): { day?: string } => ({ day: readDay(search.day) }),
    component: lazyRouteComponent(() => import("./features/calendar/CalendarPage"), "CalendarPage"),
  }),
  board.addChildren(boardRoutes),
  ...chatRoutes,
  ...wikiRoutes,
  settings.addChildren(settingsRoutes),
] as const;

// A route made inside the call to `addChildren` is typed `any`, and with it every route's params and search.
const workspaceTree = workspace.addChildren(workspaceRoutes);
const routeTree = root.addChildren([...rootRoutes, workspaceTree]);

export const router = createRouter({
  routeTree,
  defaultPreload: "intent",
  defaultErrorComponent: RouteError,
  defaultNotFoundComponent: NotFound,
});

declare module "@tanstack/react-router" {
  interface Register {
    router: typeof router;
  }
  interface HistoryState {
    /** Set on a card that was opened from a list, which closing it goes back to. */
    fromList?: boolean;
  }
}
