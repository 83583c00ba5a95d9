import { useQuery } from "@tanstack/react-query";
import { CountBadge } from "@/ui/CountBadge";
import { unreadQuery } from "./api";

export function UnreadBadge({ className }: { className: string }) {
  return <CountBadge count={useQuery(unreadQuery).data?.unread ?? 0} meaning="unread" className={className} />;
}
