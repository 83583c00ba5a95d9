import type { Priority } from "@/api/types";

export const priorityLabels = {
  urgent: "Urgent",
  high: "High",
  medium: "Medium",
  low: "Low",
  none: "No priority",
} satisfies Record<Priority, string>;

const filledBars = { low: 1, medium: 2, high: 3 };

export function PriorityIcon({ priority }: { priority: Priority }) {
  return (
    <svg aria-hidden="true" viewBox="0 0 16 16" className="size-4 shrink-0 fill-muted">
      {priority === "urgent" ? (
        <>
          <rect x="1.5" y="1.5" width="13" height="13" rx="3" className="fill-attention" />
          <path d="M8 4.750v3.750m0 2.750v.01" strokeWidth="1.75" strokeLinecap="round" className="stroke-card" />
        </>
      ) : (
        [0, 1, 2].map((bar) =>
          priority === "none" ? (
            <rect key={bar} x={2 + bar * 4.5} y="7.250" width="3" height="1.5" rx="0.5" />
          ) : (
            <rect
              key={bar}
              x={2 + bar * 4.5}
              y={9 - bar * 3}
              width="3"
              height={5 + bar * 3}
              rx="1"
              className={bar < filledBars[priority] ? undefined : "fill-line-strong"}
            />
          ),
        )
      )}
    </svg>
  );
}
