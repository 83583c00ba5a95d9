import { useQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { Clock, FolderInput, SlidersHorizontal } from "lucide-react";
import type { ReactNode } from "react";
import { api, bodyOf } from "@/api/client";
import { keys } from "@/api/keys";
import type { Card } from "@/api/types";
import { at, inWorkspace } from "@/api/workspace";
import { useCommands } from "@/features/commands/useCommands";
import { useCan } from "@/features/members/api";
import { useProjects } from "@/features/projects/api";
import { plural } from "@/lib/text";
import { formatDay, formatMinutes } from "@/lib/time";
import { openDialog } from "@/ui/dialogs";
import { useFoundCards, useSprints } from "./api";

/** The rest of a card's rail: what is set of its plan, then the ways to set more. */
export function PlanRail({ card, buttonClass }: { card: Card; buttonClass: string }) {
  const sprint = useSprints(card.project_key).data?.find(({ id }) => id === card.sprint_id);
  const children = useFoundCards({ project: card.project_key, parent: card.ref, limit: 200 });
  const minutes = useQuery({
    queryKey: [...keys.time, card.id],
    queryFn: () => bodyOf(api.GET("/api/v1/w/{slug}/cards/{ref}/time", at({ ref: card.ref }))),
  }).data?.people_minutes;
  const canEdit = useCan("edit_cards");
  const canTransfer = useProjects().length > 1;
  const opener = (name: "PlanDialog" | "TimeDialog" | "TransferDialog") => () =>
    openDialog(
      import("./cardDialogs").then((dialogs) => dialogs[name]),
      { card },
    );
  useCommands({ plan: opener("PlanDialog") }, canEdit);

  const unlisted = (children.total ?? 0) - children.cards.length;
  const facts: Record<string, ReactNode> = {
    Labels: card.labels.join(", "),
    Due: card.due_on && formatDay(card.due_on),
    Estimate: card.estimate > 0 && plural(card.estimate, "point"),
    Sprint: sprint?.name,
    "Part of": card.parent && links([card.parent]),
    Parts: children.cards.length > 0 && [links(children.cards.map(({ ref }) => ref)), unlisted > 0 && `+${unlisted}`],
    [card.blocked ? "Waits for" : "Waited for"]: card.blockers.length > 0 && links(card.blockers),
    Time: minutes && `People ${formatMinutes(minutes)}`,
  };
  const action = (allowed: boolean, icon: ReactNode, label: string, onClick: () => void) =>
    allowed && (
      <button type="button" className={buttonClass} onClick={onClick}>
        {icon}
        {label}
      </button>
    );

  return (
    <>
      {Object.entries(facts).map(([label, value]) =>
        value ? (
          <p key={label} className="flex items-baseline gap-2 px-2 py-1.5">
            <span className="shrink-0 text-muted @3xl:w-16">{label}</span>
            <span className="flex min-w-0 gap-x-2 font-medium wrap-anywhere @3xl:flex-wrap">{value}</span>
          </p>
        ) : null,
      )}
      {action(canEdit, <SlidersHorizontal />, "Labels, dates and links", opener("PlanDialog"))}
      {action(useCan("track_time"), <Clock />, "Track time", opener("TimeDialog"))}
      {action(useCan("archive_cards") && canTransfer, <FolderInput />, "Move to a project", opener("TransferDialog"))}
    </>
  );
}

function links(refs: string[]) {
  return refs.map((ref) => (
    <Link key={ref} to="/w/$slug/cards/$ref" params={inWorkspace({ ref })} className="link">
      {ref}
    </Link>
  ));
}
