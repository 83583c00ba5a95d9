import { Link } from "@tanstack/react-router";
import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";
import type { CardSummary } from "@/api/types";
import { inWorkspace } from "@/api/workspace";
import { CategoryIcon } from "@/features/cards/CategoryIcon";
import { PriorityIcon, priorityLabels } from "@/features/cards/PriorityIcon";
import { Avatar } from "@/features/members/Avatar";
import { useMember } from "@/features/members/api";
import { CardMarks } from "./CardMarks";

interface CardRowProps extends ComponentProps<"li"> {
  card: CardSummary;
  before?: ReactNode;
  fromList?: boolean;
}

export function CardRow({ card, before, fromList, className, children, ...item }: CardRowProps) {
  const assignee = useMember(card.assignee_id);
  return (
    <li
      {...item}
      data-card={card.ref}
      className={clsx(
        "@container row min-h-row gap-2.5 py-1 [contain-intrinsic-size:auto_36px] [content-visibility:auto] hover:bg-hover has-checked:bg-selected max-md:min-h-11 max-md:flex-wrap",
        className,
      )}
    >
      {before}
      <Glyph label={card.column.name}>
        <CategoryIcon category={card.column.category} />
      </Glyph>
      <span className="min-w-14 shrink-0 text-muted tabular-nums">{card.ref}</span>
      <Link
        to="/w/$slug/cards/$ref"
        params={inWorkspace({ ref: card.ref })}
        state={{ fromList }}
        className="min-w-24 flex-1 truncate font-medium hover:underline"
      >
        {card.title}
      </Link>
      <span className="flex gap-1 @max-2xl:hidden">
        <CardMarks card={card} />
      </span>
      <Glyph label={`Priority: ${priorityLabels[card.priority]}`}>
        <PriorityIcon priority={card.priority} />
      </Glyph>
      <Glyph label={`Assignee: ${assignee?.name ?? "No one"}`}>
        <Avatar member={assignee} />
      </Glyph>
      {children}
    </li>
  );
}

function Glyph({ label, children }: { label: string; children: ReactNode }) {
  return (
    <span role="img" aria-label={label} title={label} className="flex shrink-0">
      {children}
    </span>
  );
}
