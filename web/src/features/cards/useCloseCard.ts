import { useRouter } from "@tanstack/react-router";
import { inWorkspace } from "@/api/workspace";
import { useBoardFilter } from "@/features/planning/filter";

/** Closing a card shows its board, or the list that it was opened from. */
export function useCloseCard(projectKey: string): () => void {
  const router = useRouter();
  return () => {
    if (router.state.location.state.fromList) return router.history.back();
    void router.navigate({
      to: "/w/$slug/projects/$key",
      params: inWorkspace({ key: projectKey }),
      search: useBoardFilter.getState(),
    });
  };
}
