import clsx from "clsx";
import { Archive, ArchiveRestore } from "lucide-react";
import { type ReactNode, useRef } from "react";
import type { Card } from "@/api/types";
import { shortcutOf } from "@/features/commands/commands";
import { useCommands } from "@/features/commands/useCommands";
import { WatchButton } from "@/features/inbox/WatchButton";
import { Avatar } from "@/features/members/Avatar";
import { useCan, useMember } from "@/features/members/api";
import { MemberName } from "@/features/members/MemberName";
import { PlanRail } from "@/features/planning/PlanRail";
import { useWorkOn } from "@/features/runs/api";
import { WorkLine } from "@/features/runs/WorkLine";
import { CategoryIcon } from "./CategoryIcon";
import { setArchived } from "./edits";
import { PriorityIcon, priorityLabels } from "./PriorityIcon";
import { type CardProperty, pick } from "./pickers";

const valueClass =
  "flex h-field min-w-0 items-center gap-2 rounded-control px-2 font-medium whitespace-nowrap -outline-offset-2 transition-colors enabled:hover:bg-hover @max-3xl:border @max-3xl:bg-card @max-3xl:px-2.5";

/** A rail beside a wide card, and a strip above a narrow one. */
export function PropertyRail({ card }: { card: Card }) {
  const assignee = useMember(card.assignee_id);
  const giver = useMember(card.assigned_by_id);
  const work = useWorkOn(card.id);
  const canArchive = useCan("archive_cards");

  return (
    <fieldset
      aria-label="Properties"
      className="flex min-w-0 shrink-0 gap-1.5 @max-3xl:items-center @max-3xl:overflow-x-auto @max-3xl:border-b @max-3xl:px-4 @max-3xl:py-2 @max-3xl:*:shrink-0 @3xl:w-65 @3xl:flex-col @3xl:gap-1 @3xl:border-l @3xl:px-3 @3xl:pt-6 @3xl:pb-5"
    >
      <Property label="Column" property="column" card={card} icon={<CategoryIcon category={card.column.category} />}>
        <span className="truncate">{card.column.name}</span>
      </Property>
      <Property label="Assignee" property="assignee" card={card} icon={<Avatar member={assignee} />}>
        {assignee ? <MemberName member={assignee} /> : <span className="text-muted">No one</span>}
      </Property>
      {assignee && giver && giver !== assignee && (
        <p className="truncate text-meta text-muted @max-3xl:order-1 @max-3xl:px-1 @3xl:-mt-1 @3xl:mb-1 @3xl:pl-20">
          given by {giver.name}
        </p>
      )}
      <Property label="Priority" property="priority" card={card} icon={<PriorityIcon priority={card.priority} />}>
        <span className={clsx(card.priority === "none" && "text-muted")}>{priorityLabels[card.priority]}</span>
      </Property>
      <PlanRail card={card} buttonClass={clsx(valueClass, "shrink-0 text-muted @max-3xl:order-2")} />

      {work && (
        <div className="glow relative mx-2 mt-4 rounded-card bg-card p-3 @max-3xl:hidden">
          <WorkLine work={work} />
        </div>
      )}
      <WatchButton card={card} className={clsx(valueClass, "text-muted @max-3xl:order-2 @3xl:mt-auto")} />
      {canArchive && (
        <button
          type="button"
          className={clsx(valueClass, "text-muted @max-3xl:order-2")}
          onClick={() => setArchived(card, !card.archived)}
        >
          {card.archived ? <ArchiveRestore /> : <Archive />}
          {card.archived ? "Restore" : "Archive"}
        </button>
      )}
    </fieldset>
  );
}

interface PropertyProps {
  label: string;
  property: CardProperty;
  card: Card;
  icon: ReactNode;
  children: ReactNode;
}

function Property({ label, property, card, icon, children }: PropertyProps) {
  const canEdit = useCan("edit_cards");
  const buttonRef = useRef<HTMLButtonElement>(null);
  const open = () => buttonRef.current && pick(property, card, buttonRef.current);
  useCommands({ [property]: open }, canEdit);

  return (
    <div className="flex items-center">
      <span aria-hidden="true" className="w-18 shrink-0 pl-2 text-muted @max-3xl:hidden">
        {label}
      </span>
      <button
        ref={buttonRef}
        type="button"
        aria-haspopup="menu"
        aria-keyshortcuts={shortcutOf(property)}
        disabled={!canEdit}
        className={clsx(valueClass, "flex-1")}
        onClick={open}
      >
        <span className="sr-only">{label}: </span>
        <span className="flex w-5 shrink-0 justify-center">{icon}</span>
        {children}
      </button>
    </div>
  );
}
