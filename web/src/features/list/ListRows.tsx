import clsx from "clsx";
import { ChevronRight } from "lucide-react";
import { memo, useEffect } from "react";
import type { CardSummary } from "@/api/types";
import { CardRow } from "@/features/planning/CardRow";
import { Button } from "@/ui/Button";
import type { Group } from "./rows";

const ROW = "absolute inset-x-0 h-row flex-nowrap! border-b";
const PLAIN_ROW = `${ROW} row min-h-0 gap-2.5 py-0`;

interface ListCardProps {
  card: CardSummary;
  top: number;
  isCarried: boolean;
  isSelected: boolean;
  onToggle?: (ref: string) => void;
}

export const ListCard = memo(function ListCard({ card, top, isCarried, isSelected, onToggle }: ListCardProps) {
  return (
    <CardRow
      card={card}
      fromList
      style={{ top }}
      className={clsx(
        ROW,
        "touch-manipulation scroll-my-9 outline-accent select-none [-webkit-touch-callout:none] has-[a:focus-visible]:outline-2 [&_a]:outline-none",
        isCarried && "bg-accent/10",
      )}
      before={
        onToggle && <Tick label={`Select ${card.ref}`} checked={isSelected} onChange={() => onToggle(card.ref)} />
      }
    />
  );
});

export function Tick({ label, ...input }: { label: string; checked: boolean; onChange: () => void }) {
  return <input type="checkbox" aria-label={label} className="size-4 shrink-0 accent-accent" {...input} />;
}

interface GroupHeadingProps {
  group: Group;
  top: number;
  isFolded: boolean;
  onFold: () => void;
}

export function GroupHeading({ group, top, isFolded, onFold }: GroupHeadingProps) {
  return (
    <li style={{ top }} className={clsx(ROW, "bg-frame")}>
      <button type="button" aria-expanded={!isFolded} className="row size-full min-h-0 gap-2.5 py-0" onClick={onFold}>
        <ChevronRight className={clsx("text-muted transition-transform", !isFolded && "rotate-90")} />
        {group.heading?.icon}
        <span className="truncate font-medium">{group.heading?.label}</span>{" "}
        <span className="text-muted tabular-nums">{group.count.toLocaleString()}</span>
      </button>
    </li>
  );
}

/** Stands for a group's cards that are not loaded, and loads the next of them as it nears the view. */
export function MoreCards({ group, top, isDue }: { group: Group; top: number; isDue: boolean }) {
  useEffect(() => {
    if (isDue && group.status === "ready") group.loadMore();
  }, [isDue, group]);
  return (
    <li style={{ top }} className={clsx(PLAIN_ROW, "text-muted")}>
      {group.status === "failed" ? (
        <>
          <span role="alert" className="text-failed">
            These cards could not be loaded.
          </span>
          <Button onClick={group.retry}>Try again</Button>
        </>
      ) : (
        <span className="animate-appear-late">Loading…</span>
      )}
    </li>
  );
}
