import { Link } from "@tanstack/react-router";
import clsx from "clsx";
import { Ellipsis } from "lucide-react";
import { memo, type ReactNode } from "react";
import type { CardSummary } from "@/api/types";
import { inWorkspace } from "@/api/workspace";
import { AgentTag } from "@/features/agents/AgentTag";
import { PriorityIcon, priorityLabels } from "@/features/cards/PriorityIcon";
import { type CardProperty, pick } from "@/features/cards/pickers";
import { Avatar } from "@/features/members/Avatar";
import { useCan, useMember } from "@/features/members/api";
import { CardMarks } from "@/features/planning/CardMarks";
import { useWorkOn } from "@/features/runs/api";
import { WorkLine } from "@/features/runs/WorkLine";

const shownOnHover = "md:opacity-0 md:group-hover/card:opacity-100";

export const CardFace = memo(function CardFace({ card }: { card: CardSummary }) {
  const assignee = useMember(card.assignee_id);
  const work = useWorkOn(card.id);
  const canEdit = useCan("edit_cards");

  return (
    <div className="grid grid-cols-1 gap-1.5 px-3 pt-2.5 pb-2">
      <Link
        to="/w/$slug/cards/$ref"
        params={inWorkspace({ ref: card.ref })}
        draggable={false}
        className="line-clamp-2 cursor-default font-medium wrap-anywhere outline-none after:absolute after:inset-0 max-md:text-reading"
      >
        {card.title}
      </Link>
      <div className="flex flex-wrap gap-1 empty:hidden">
        <CardMarks card={card} />
      </div>
      <div className="flex h-6 items-center gap-1 text-meta text-muted">
        <span className="mr-0.5 whitespace-nowrap">{card.ref}</span>
        <PropertyButton
          card={card}
          property="priority"
          label={`Priority: ${priorityLabels[card.priority]}`}
          className={clsx("max-md:pointer-events-none", card.priority === "none" && [shownOnHover, "max-md:hidden"])}
        >
          <PriorityIcon priority={card.priority} />
        </PropertyButton>
        {canEdit && (
          <PropertyButton
            card={card}
            property="column"
            label={`Move ${card.ref}`}
            className={clsx(shownOnHover, "max-md:order-last max-md:-mr-3 max-md:size-11")}
          >
            <Ellipsis />
          </PropertyButton>
        )}
        <span className="relative ml-auto flex">{assignee?.is_agent && <AgentTag agentId={assignee.id} />}</span>
        <PropertyButton
          card={card}
          property="assignee"
          label={`Assignee: ${assignee?.name ?? "No one"}`}
          className="max-md:pointer-events-none md:-mr-1"
        >
          <Avatar member={assignee} />
        </PropertyButton>
      </div>
      {work && (
        <div className="mt-0.5 border-t pt-2 pb-0.5">
          <WorkLine work={work} />
        </div>
      )}
    </div>
  );
});

interface PropertyButtonProps {
  card: CardSummary;
  property: CardProperty;
  label: string;
  className: string;
  children: ReactNode;
}

/** Not a tab stop: from the keyboard, each property has its own key. */
function PropertyButton({ card, property, label, className, children }: PropertyButtonProps) {
  return (
    <button
      type="button"
      tabIndex={-1}
      title={label}
      aria-label={label}
      aria-haspopup="menu"
      disabled={!useCan("edit_cards")}
      className={clsx(
        "relative grid size-6 shrink-0 place-items-center rounded-control transition enabled:hover:bg-selected",
        className,
      )}
      onClick={(event) => pick(property, card, event.currentTarget)}
    >
      {children}
    </button>
  );
}
