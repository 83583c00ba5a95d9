import { useEffect, useState } from "react";
import { queryClient, refresh } from "@/api/cache";
import { keys } from "@/api/keys";
import type { Me } from "@/api/types";
import { meQuery } from "@/features/members/api";
import { applyEvent } from "./applyEvent";
import { followStream } from "./stream";

/** Keeps the cache in step with the workspace, and tells whether the server is out of reach. */
export function useLiveUpdates(slug: string): { offline: boolean } {
  const [offline, setOffline] = useState(false);

  useEffect(
    () =>
      followStream({
        url: `/api/v1/w/${slug}/events`,
        cursor: String(queryClient.getQueryData<Me>(keys.me)?.event_cursor),
        onEvent: applyEvent,
        onReset: reloadEverything,
        onConnected: () => {
          setOffline(false);
          void queryClient.refetchQueries({ type: "active", predicate: (query) => query.state.status === "error" });
        },
        onFailed: (failuresInARow) => {
          // One dropped connection is routine.
          setOffline(failuresInARow > 1);
          // A stream does not say why it failed; an ordinary call finds out whether the sign-in has ended.
          refresh(keys.me);
        },
      }),
    [slug],
  );

  return { offline };
}

async function reloadEverything(): Promise<string> {
  // The cursor is read first, so that nothing falls between it and the data.
  const me = await queryClient.fetchQuery({ ...meQuery, staleTime: 0 });
  queryClient.removeQueries({ type: "inactive", predicate: (query) => query.queryHash !== JSON.stringify(keys.me) });
  refresh([]);
  return String(me.event_cursor);
}
