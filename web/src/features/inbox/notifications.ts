import { QueryObserver } from "@tanstack/react-query";
import { queryClient } from "@/api/cache";
import type { InboxItem } from "@/api/types";
import { hrefOf } from "@/api/workspace";
import { membersQuery } from "@/features/members/api";
import type { Stream } from "@/live/stream";
import { markItem, unreadQuery } from "./api";
import { deeds } from "./deeds";

const CHOICE = "deskmate.notifications";

/**
 * Shows a browser notification for each item that arrives after `cursor`, until the returned function is called.
 * It watches the inbox and not events, so that an item which comes during a reset is shown too.
 */
export function notifyOfNewItems(stream: Stream, cursor: number, open: (href: string) => void): () => void {
  return new QueryObserver(queryClient, unreadQuery).subscribe(({ data }) => {
    for (const item of data?.items.toReversed() ?? []) {
      // An item's id is the number of the event that announced it.
      if (Number(item.id) <= cursor) continue;
      cursor = Number(item.id);
      if (notificationsAreOn()) stream.onceIfAway(cursor, () => show(item, open));
    }
  });
}

export function notificationsAreOn(): boolean {
  return localStorage.getItem(CHOICE) === "on" && "Notification" in window && Notification.permission === "granted";
}

export function chooseNotifications(on: boolean): void {
  localStorage.setItem(CHOICE, on ? "on" : "off");
}

function show(item: InboxItem, open: (href: string) => void): void {
  const actor = queryClient.getQueryData(membersQuery.queryKey)?.find(({ id }) => id === item.actor_id);
  const href = hrefOf(item.path);
  const notification = new Notification(item.title, {
    body: `${actor?.name ?? "Someone"} ${deeds[item.kind]}\n${item.excerpt}`.trim(),
    tag: `${href} ${item.id}`,
  });
  notification.onclick = () => {
    notification.close();
    window.focus();
    // The tab may have gone on to another workspace, where the id means another item.
    if (href === hrefOf(item.path)) markItem(item.id, true);
    open(href);
  };
}
