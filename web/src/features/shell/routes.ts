import { createRootRoute, createRoute } from "@tanstack/react-router";
import { loadWorkspace } from "./entry";
import { Shell } from "./Shell";

export const root = createRootRoute();
export const workspace = createRoute({
  getParentRoute: () => root,
  path: "w/$slug",
  beforeLoad: loadWorkspace,
  component: Shell,
});

export const inRoot = { getParentRoute: () => root };
export const inShell = { getParentRoute: () => workspace };
