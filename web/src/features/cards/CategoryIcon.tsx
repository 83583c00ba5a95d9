import type { ReactNode } from "react";
import type { Category } from "@/api/types";

export const categoryLabels = {
  backlog: "Backlog",
  todo: "Todo",
  in_progress: "In progress",
  review: "Review",
  done: "Done",
  cancelled: "Cancelled",
} satisfies Record<Category, string>;

const ring = <circle cx="8" cy="8" r="6" />;
const disc = <circle cx="8" cy="8" r="6" fill="currentColor" />;
const wedge = (path: string) => <path d={path} fill="currentColor" stroke="none" />;
const cutOut = (path: string) => <path d={path} className="stroke-card" />;

const glyphs: Record<Category, { colour: string; base: ReactNode; mark?: ReactNode }> = {
  backlog: { colour: "text-muted", base: <circle cx="8" cy="8" r="6" pathLength="16" strokeDasharray="0.6 1.4" /> },
  todo: { colour: "text-muted", base: ring },
  in_progress: { colour: "text-accent", base: ring, mark: wedge("M8 4.250a3.750 3.750 0 0 1 0 7.500z") },
  review: { colour: "text-attention", base: ring, mark: wedge("M8 4.250A3.750 3.750 0 1 1 4.250 8H8z") },
  done: { colour: "text-done", base: disc, mark: cutOut("m5.250 8.250 2 2 3.500-4.250") },
  cancelled: { colour: "text-muted", base: disc, mark: cutOut("m5.750 5.750 4.500 4.500m0-4.500-4.500 4.500") },
};

export function CategoryIcon({ category }: { category: Category }) {
  const { colour, base, mark } = glyphs[category];
  return (
    <svg
      aria-hidden="true"
      viewBox="0 0 16 16"
      fill="none"
      stroke="currentColor"
      strokeWidth="1.5"
      strokeLinecap="round"
      strokeLinejoin="round"
      className={`size-4 shrink-0 ${colour}`}
    >
      {base}
      {mark}
    </svg>
  );
}
