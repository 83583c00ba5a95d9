import { createRoute, lazyRouteComponent } from "@tanstack/react-router";
import { loadMarkdown } from "@/features/markdown/Markdown";
import { inShell } from "@/features/shell/routes";

const textOf = (value: unknown) => (typeof value === "string" ? value : undefined);

export const chatRoutes = [
  createRoute({
    ...inShell,
    path: "channels",
    component: lazyRouteComponent(() => import("./ChannelsPage"), "ChannelsPage"),
  }),
  createRoute({
    ...inShell,
    path: "channels/$id",
    validateSearch: (search): { thread?: string; message?: string } => ({
      thread: textOf(search.thread),
      message: textOf(search.message),
    }),
    loader: async () => void (await loadMarkdown()),
    component: lazyRouteComponent(() => import("./ChannelPage"), "ChannelPage"),
  }),
] as const;
