import { createRoute, lazyRouteComponent } from "@tanstack/react-router";
import { loadMarkdown } from "@/features/markdown/Markdown";
import { inShell } from "@/features/shell/routes";

const views = ["recent", "drafts", "trash"] as const;

export interface WikiSearch {
  view?: (typeof views)[number];
  folder?: string;
}

// The router reads a folder named 2027 as a number.
const folderIn = ({ folder }: Record<string, unknown>) => (folder ? String(folder) : undefined);

export const wikiRoutes = [
  createRoute({
    ...inShell,
    path: "pages",
    validateSearch: (search): WikiSearch => ({
      view: views.find((view) => view === search.view),
      folder: folderIn(search),
    }),
    component: lazyRouteComponent(() => import("./WikiHome"), "WikiHome"),
  }),
  createRoute({
    ...inShell,
    path: "pages/new",
    validateSearch: (search): { folder?: string } => ({ folder: folderIn(search) }),
    component: lazyRouteComponent(() => import("./NewPageScreen"), "NewPageScreen"),
  }),
  createRoute({
    ...inShell,
    path: "pages/$id",
    loader: () => void loadMarkdown(),
    remountDeps: ({ params }) => params.id,
    component: lazyRouteComponent(() => import("./PageScreen"), "PageScreen"),
  }),
  createRoute({
    ...inShell,
    path: "pages/$id/history",
    validateSearch: (search): { version?: number } => ({ version: Number(search.version) || undefined }),
    component: lazyRouteComponent(() => import("./HistoryScreen"), "HistoryScreen"),
  }),
] as const;
