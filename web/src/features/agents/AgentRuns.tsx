import { useInfiniteQuery } from "@tanstack/react-query";
import { Link, useNavigate } from "@tanstack/react-router";
import { History, Play } from "lucide-react";
import { api, bodyOf } from "@/api/client";
import { keys } from "@/api/keys";
import type { Agent, Run } from "@/api/types";
import { inWorkspace } from "@/api/workspace";
import { useMember } from "@/features/members/api";
import { startRun } from "@/features/runs/api";
import { describeTrigger, formatCost, formatRunTokens, nameOfPlace } from "@/features/runs/facts";
import { RunDuration, RunState } from "@/features/runs/RunState";
import { plural } from "@/lib/text";
import { Form, FormError, type FormValues, SubmitButton } from "@/ui/Form";
import { LoadMore, pageByPage } from "@/ui/LoadMore";
import { PathLink } from "@/ui/PathLink";
import { Empty, Loaded } from "@/ui/states";
import { TimeAgo } from "@/ui/Time";
import { useTakesWorkFromMe } from "./api";

export function AgentRuns({ agent }: { agent: Agent }) {
  const takesWork = useTakesWorkFromMe(agent);
  const runs = useInfiniteQuery({
    queryKey: keys.agentRuns(agent.id),
    queryFn: ({ pageParam }) =>
      bodyOf(
        api.GET("/api/v1/w/{slug}/runs", {
          params: { path: inWorkspace(), query: { agent_id: agent.id, cursor: pageParam } },
        }),
      ),
    ...pageByPage,
  });

  return (
    <div className="-mt-3 grid grid-cols-1 gap-4">
      {takesWork && <GoalForm agent={agent} />}
      <Loaded query={runs}>
        {({ pages }) =>
          pages[0]?.items.length ? (
            <ul aria-label="Runs" className="rows">
              {pages
                .flatMap((page) => page.items)
                .map((run) => (
                  <RunRow key={run.id} run={run} />
                ))}
            </ul>
          ) : (
            <Empty icon={<History />}>
              No runs to show.
              {takesWork && ` Give ${agent.name} a card, or mention @${agent.handle} in a comment or in chat.`}
            </Empty>
          )
        }
      </Loaded>
      <LoadMore query={runs} />
    </div>
  );
}

function GoalForm({ agent }: { agent: Agent }) {
  const navigate = useNavigate();
  async function run(values: FormValues) {
    const { id } = await startRun(agent.id, values("task"));
    await navigate({ to: "/w/$slug/runs/$id", params: inWorkspace({ id }) });
  }
  return (
    <Form onSubmit={run} className="grid gap-2">
      <div className="flex gap-2">
        <input
          name="task"
          required
          autoComplete="off"
          aria-label="Goal"
          placeholder={`Ask ${agent.name} to do something…`}
          className="input"
        />
        <SubmitButton>
          <Play className="size-3 fill-current" /> Run
        </SubmitButton>
      </div>
      <FormError />
    </Form>
  );
}

function RunRow({ run }: { run: Run }) {
  const requester = useMember(run.requester_id);
  return (
    <li className="row relative hover:bg-hover max-md:flex-wrap max-md:gap-y-1">
      <RunState run={run} className="w-28" />
      <div className="min-w-0 flex-1 max-md:order-last max-md:basis-full">
        <p className="truncate">
          <Link
            to="/w/$slug/runs/$id"
            params={inWorkspace({ id: run.id })}
            className="font-medium after:absolute after:inset-0"
          >
            {describeTrigger(run, requester?.name)}
          </Link>{" "}
          {run.path && (
            <PathLink path={run.path} className="link relative ml-1">
              {nameOfPlace(run)}
            </PathLink>
          )}{" "}
          {!run.card_ref && <span className="ml-1 text-muted">{run.goal}</span>}
        </p>
        <p className="text-meta text-muted tabular-nums">
          <RunDuration run={run} /> · {plural(run.tool_calls, "tool call")} · {formatRunTokens(run)} ·{" "}
          {formatCost(run.cost_usd)}
        </p>
      </div>
      <span className="ml-auto text-muted">
        <TimeAgo time={run.created_at} />
      </span>
    </li>
  );
}
