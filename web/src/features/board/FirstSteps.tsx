import { useSearch } from "@tanstack/react-router";
import type { ReactNode } from "react";
import type { Agent, Project } from "@/api/types";
import { useAgents } from "@/features/agents/api";
import { assignCard } from "@/features/cards/edits";
import { Avatar } from "@/features/members/Avatar";
import { Button } from "@/ui/Button";
import { cardAt, countOf, type Lane, locate } from "./lanes";

interface FirstStepsProps {
  project: Project;
  lanes: Lane[];
  onNewCard?: () => void;
}

/** Says what to do next on a board that is empty, or that has a sample card waiting to be tried. */
export function FirstSteps({ project, lanes, onNewCard }: FirstStepsProps) {
  const agents = useAgents().filter(({ id }) => project.member_ids.includes(id));
  const demo = agents.find((agent) => agent.model?.scripted);
  const sample = cardAt(lanes, locate(lanes, useSearch({ strict: false }).try));

  if (demo && sample && !sample.assignee_id) {
    return (
      <Strip agent={demo} action={`Give ${sample.ref} to ${demo.name}`} onAction={() => assignCard(sample, demo)}>
        {demo.name} is scripted, not a language model, but uses the same tools. Give it a card and watch it work.
      </Strip>
    );
  }
  if (!onNewCard || lanes.some((lane) => countOf(lane) > 0)) return null;
  return (
    <Strip agent={agents[0]} action="Add the first card" onAction={onNewCard}>
      {agents[0]
        ? `${agents[0].name} is on this board. Add a card, then assign it to ${agents[0].name}.`
        : "This board has no cards yet."}
    </Strip>
  );
}

function Strip({
  agent,
  action,
  onAction,
  children,
}: {
  agent?: Agent;
  action: string;
  onAction: () => void;
  children: ReactNode;
}) {
  return (
    <div className="mx-4 mt-3 flex flex-wrap items-center gap-x-3 gap-y-2 rounded-card border bg-card py-2 pr-2 pl-3 max-md:p-3">
      {agent && <Avatar member={agent} />}
      <p className="flex-1 basis-56">{children}</p>
      <Button variant="primary" className="max-md:w-full" onClick={onAction}>
        {action}
      </Button>
    </div>
  );
}
