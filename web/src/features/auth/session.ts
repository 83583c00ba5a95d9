import { useLocation, useNavigate } from "@tanstack/react-router";
import { queryClient } from "@/api/cache";
import { api } from "@/api/client";
import type { Session } from "@/api/types";
import { forgetDrafts } from "@/lib/useDraft";
import { toastError } from "@/ui/toast";
import { localPath } from "./localPath";

/** Secrets travel in the fragment, which reaches no server log and no Referer header. */
export function useFragmentParam(name: string): string | null {
  return new URLSearchParams(useLocation({ select: (location) => location.hash })).get(name);
}

/** Goes on after signing in: to the page that was asked for, or else to the person's workspace. */
export function useEnter(): (session: Session) => Promise<void> {
  const navigate = useNavigate();
  const next = localPath(useFragmentParam("next"), location.origin);
  return ({ workspaces: [workspace] }) => {
    queryClient.clear();
    return navigate({ href: next ?? (workspace ? `/w/${workspace.slug}` : "/"), replace: true });
  };
}

export function signOut(): void {
  api.DELETE("/api/v1/sessions/current").then(() => {
    forgetDrafts();
    // A full load leaves nothing of this person in memory.
    location.assign("/sign-in");
  }, toastError);
}
