import { useRouter } from "@tanstack/react-router";
import { useEffect, useState } from "react";
import { queryClient, refresh } from "@/api/cache";
import { keys } from "@/api/keys";
import type { Me } from "@/api/types";
import { notifyOfNewItems } from "@/features/inbox/notifications";
import { meQuery } from "@/features/members/api";
import { applyEvent } from "./applyEvent";
import { followStream } from "./stream";

/** Keeps the cache in step with the workspace, and tells whether the server is out of reach. */
export function useLiveUpdates(slug: string): { offline: boolean } {
  const router = useRouter();
  const [offline, setOffline] = useState(false);

  useEffect(() => {
    const me = cachedMe();
    if (!me) return;
    const stream = followStream({
      source: { url: `/api/v1/w/${slug}/events`, memberId: me.id },
      cursor: me.event_cursor,
      onEvent: applyEvent,
      onReset: reloadEverything,
      onConnected: () => {
        // Someone else has signed in from another tab.
        if ((cachedMe() ?? me).id !== me.id) location.reload();
        setOffline(false);
        void queryClient.refetchQueries({ type: "active", predicate: (query) => query.state.status === "error" });
      },
      onFailed: (failuresInARow) => {
        // One dropped connection is routine.
        setOffline(failuresInARow > 1);
        // A stream does not say why it failed; an ordinary call finds out whether the sign-in has ended.
        refresh(keys.me);
      },
    });
    const stopNotifying = notifyOfNewItems(stream, me.event_cursor, (href) => router.navigate({ href }));
    return () => {
      stopNotifying();
      stream.close();
    };
  }, [slug, router]);

  return { offline };
}

function cachedMe(): Me | undefined {
  return queryClient.getQueryData(meQuery.queryKey);
}

async function reloadEverything(): Promise<number> {
  // The cursor is read first, so that nothing falls between it and the data.
  const me = await queryClient.fetchQuery({ ...meQuery, staleTime: 0 });
  queryClient.removeQueries({ type: "inactive", predicate: (query) => query.queryHash !== JSON.stringify(keys.me) });
  refresh([]);
  return me.event_cursor;
}
