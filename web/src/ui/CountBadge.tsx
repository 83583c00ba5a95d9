import clsx from "clsx";

interface CountBadgeProps {
  count: number;
  /** Follows the number for screen readers. */
  meaning: string;
  className?: string;
}

export function CountBadge({ count, meaning, className }: CountBadgeProps) {
  if (count === 0) return null;
  return (
    <span
      className={clsx(
        "min-w-4.5 shrink-0 rounded-full bg-attention px-1 text-center text-meta/4.5 font-semibold text-inverse tabular-nums",
        className,
      )}
    >
      {count.toLocaleString()}
      <span className="sr-only"> {meaning}</span>
    </span>
  );
}
