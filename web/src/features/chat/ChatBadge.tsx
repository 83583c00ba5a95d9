import { useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { CountBadge } from "@/ui/CountBadge";
import { attentionOf, channelsQuery } from "./api";

/** Sums up all channels: the number of messages that need you, or else a dot if any is unread. */
export function ChatBadge({ className }: { className: string }) {
  const all = (useQuery(channelsQuery).data ?? []).map(attentionOf);
  const needed = all.reduce((sum, channel) => sum + channel.needed, 0);
  if (needed > 0) return <CountBadge count={needed} meaning="for you" className={className} />;
  if (!all.some(({ isUnread }) => isUnread)) return null;
  return (
    <span className={clsx("mt-1 size-2 translate-x-1 rounded-full bg-accent", className)}>
      <span className="sr-only">unread</span>
    </span>
  );
}
