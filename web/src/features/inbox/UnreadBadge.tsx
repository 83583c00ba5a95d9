import clsx from "clsx";
import { useUnreadCount } from "./api";

export function UnreadBadge({ className }: { className: string }) {
  const unread = useUnreadCount();
  if (unread === 0) return null;
  return (
    <span
      className={clsx(
        "min-w-4.5 rounded-full bg-attention px-1 text-center text-meta/4.5 font-semibold text-inverse tabular-nums",
        className,
      )}
    >
      {unread}
      <span className="sr-only"> unread</span>
    </span>
  );
}
