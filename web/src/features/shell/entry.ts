import { redirect } from "@tanstack/react-router";
import { queryClient } from "@/api/cache";
import { api, bodyOf } from "@/api/client";
import { hasStatus } from "@/api/problem";
import { enterWorkspace, inWorkspace } from "@/api/workspace";
import { agentsQuery } from "@/features/agents/api";
import { membersQuery, meQuery } from "@/features/members/api";
import { lastProjectOf, projectsQuery } from "@/features/projects/api";

/** Sends a visitor to setup, to sign-in or to their workspace. */
export async function goToWorkspace(): Promise<void> {
  const instance = await bodyOf(api.GET("/api/v1/instance"));
  if (instance.needs_setup) throw redirect({ to: "/setup" });

  const { workspaces } = await bodyOf(api.GET("/api/v1/account")).catch(orSignIn());
  if (!workspaces[0]) throw new Error("Your account is in no workspace yet. Ask an administrator for an invitation.");
  throw redirect({ to: "/w/$slug", params: { slug: workspaces[0].slug } });
}

/** Loads what every screen of a workspace needs. */
export async function loadWorkspace({
  params,
  location,
}: {
  params: { slug: string };
  location: { href: string };
}): Promise<void> {
  enterWorkspace(params.slug);
  // This comes first because it carries the event cursor, which must be no newer than any other data.
  await queryClient.ensureQueryData(meQuery).catch(orSignIn(location.href));
  await Promise.all([
    queryClient.ensureQueryData(membersQuery),
    queryClient.ensureQueryData(projectsQuery),
    queryClient.ensureQueryData(agentsQuery),
  ]);
}

export async function goToLastProject(): Promise<void> {
  const project = lastProjectOf(await queryClient.ensureQueryData(projectsQuery));
  if (project) throw redirect({ to: "/w/$slug/projects/$key", params: inWorkspace({ key: project.key }) });

  const me = await queryClient.ensureQueryData(meQuery);
  if (!me.can.includes("view_projects")) throw redirect({ to: "/w/$slug/channels", params: inWorkspace() });
  throw redirect({
    to: me.can.includes("manage_agents") ? "/w/$slug/welcome" : "/w/$slug/projects",
    params: inWorkspace(),
  });
}

export function signInAndReturnTo(next?: string) {
  return { to: "/sign-in", hash: next && new URLSearchParams({ next }).toString() } as const;
}

function orSignIn(next?: string) {
  return (error: unknown): never => {
    throw hasStatus(error, 401) ? redirect(signInAndReturnTo(next)) : error;
  };
}
