import { useQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { AlarmClock } from "lucide-react";
import { refresh } from "@/api/cache";
import { api } from "@/api/client";
import { keys } from "@/api/keys";
import { readAll } from "@/api/paging";
import type { Agent, FollowUp } from "@/api/types";
import { at, inWorkspace } from "@/api/workspace";
import { formatMoment } from "@/lib/time";
import { Button } from "@/ui/Button";
import { askToConfirm } from "@/ui/dialogs";
import { Section } from "@/ui/Page";
import { Empty, Loaded } from "@/ui/states";

export function AgentFollowUps({ agent }: { agent: Agent }) {
  const followUps = useQuery({
    queryKey: keys.followUps(agent.id),
    queryFn: () => readAll(() => api.GET("/api/v1/w/{slug}/agents/{id}/follow-ups", at({ id: agent.id }))),
    // No event tells of one whose note you may not read.
    staleTime: 0,
  });
  return (
    <Section
      title="Follow-ups"
      description={`Reminders that ${agent.name} has set itself. Each starts a run in the same place, for the same person.`}
    >
      <Loaded query={followUps}>
        {(pending) =>
          pending.length > 0 ? (
            <ul className="rows">
              {pending.map((followUp) => (
                <FollowUpRow key={followUp.id} followUp={followUp} />
              ))}
            </ul>
          ) : (
            <Empty icon={<AlarmClock />}>No follow-ups are pending from the runs that you can open.</Empty>
          )
        }
      </Loaded>
    </Section>
  );
}

function FollowUpRow({ followUp }: { followUp: FollowUp }) {
  const { id, agent_id, run_id, due_at, note } = followUp;
  const confirmCancel = () =>
    askToConfirm({
      title: "Cancel this follow-up?",
      description: `The run that is due on ${formatMoment(due_at)} will not happen.`,
      confirm: "Cancel follow-up",
      onConfirm: async () => {
        await api.DELETE("/api/v1/w/{slug}/agents/{id}/follow-ups/{part_id}", at({ id: agent_id, part_id: id }));
        refresh(keys.followUps(agent_id));
      },
    });
  return (
    <li className="row">
      <div className="min-w-0 flex-1">
        {note ? (
          <p className="whitespace-pre-wrap wrap-anywhere">{note}</p>
        ) : (
          <p className="text-muted">Its note is hidden, because its run has read things that you cannot see.</p>
        )}
        <p className="text-meta text-muted">
          Due <time dateTime={due_at}>{formatMoment(due_at)}</time> ·{" "}
          <Link to="/w/$slug/runs/$id" params={inWorkspace({ id: run_id })} className="link whitespace-nowrap">
            The run that set it
          </Link>
        </p>
      </div>
      <Button variant="ghost" onClick={confirmCancel}>
        Cancel…
      </Button>
    </li>
  );
}
