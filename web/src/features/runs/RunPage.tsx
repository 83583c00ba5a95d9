import { useQuery } from "@tanstack/react-query";
import { Link, useParams } from "@tanstack/react-router";
import { type ReactNode, useEffect } from "react";
import type { RunDetail } from "@/api/types";
import { inWorkspace } from "@/api/workspace";
import { SCRIPTED } from "@/features/agents/AgentTag";
import { Markdown } from "@/features/markdown/Markdown";
import { Avatar } from "@/features/members/Avatar";
import { useMe, useMember } from "@/features/members/api";
import { MemberName } from "@/features/members/MemberName";
import { capitalize } from "@/lib/text";
import { useFollowEnd } from "@/lib/useFollowEnd";
import { Notice } from "@/ui/Notice";
import { PageBody, PageHeader, Panel, Section } from "@/ui/Page";
import { PathLink } from "@/ui/PathLink";
import { Loaded } from "@/ui/states";
import { TimeAgo } from "@/ui/Time";
import Asking from "./Asking";
import { runQuery } from "./api";
import { EndNotice } from "./EndNotice";
import { describeTrigger, formatCost, formatRunTokens, nameOfPlace } from "./facts";
import { mayShare, ShareButton } from "./PrivateAnswer";
import { isLive, RunDuration, RunState, StopButton } from "./RunState";
import { RunProgress, RunStatus } from "./RunStatus";
import { Steps } from "./Steps";
import { useStreamedText } from "./streamedText";

export function RunPage() {
  const { id } = useParams({ from: "/w/$slug/runs/$id" });
  return <Loaded query={useQuery(runQuery(id))}>{(run) => <RunView key={run.id} run={run} />}</Loaded>;
}

function RunView({ run }: { run: RunDetail }) {
  const agent = useMember(run.agent_id);
  const me = useMe();
  const streamed = useStreamedText(run.id)?.text;
  const live = isLive(run);
  const { scrollerRef, follow } = useFollowEnd();
  useEffect(() => {
    if (live) follow();
  }, [live, follow]);

  const agentLink = (
    <Link to="/w/$slug/agents/$id" params={inWorkspace({ id: run.agent_id })}>
      {agent?.name}
    </Link>
  );
  return (
    <>
      <PageHeader
        title={run.card_ref ? `Run on ${run.card_ref}` : "Run"}
        icon={<Avatar member={agent} />}
        parent={agentLink}
      >
        <RunState run={run} className="mr-2" />
        <StopButton run={run} />
      </PageHeader>
      <PageBody ref={scrollerRef}>
        <Summary run={run} />
        {run.redacted && (
          <Notice>
            You cannot see where this run was asked, or something that it read. Its goal, its answer and the text of its
            steps are withheld; its state, tools, times and cost are not.
          </Notice>
        )}
        {!live && !run.redacted && (
          <Section title="Outcome">
            <EndNotice run={run} />
            {run.private && <Notice action={mayShare(run, me.id) && <ShareButton run={run} />}>{run.reason}</Notice>}
            {(run.answer || run.state === "completed") && (
              <Panel>
                <Markdown text={run.answer || run.reason} />
              </Panel>
            )}
          </Section>
        )}
        <Section title="Steps">
          <div className="rounded-card border bg-card p-1.5">
            <Steps run={run} />
          </div>
          {run.waiting_for && (
            <p role="status">
              <RunStatus run={run} />
            </p>
          )}
          <RunProgress run={run} />
          {run.state === "waiting" && <Asking runId={run.id} />}
          {run.state === "running" && streamed && (
            <Panel className="border-glow/50">
              <Markdown text={streamed} streaming />
            </Panel>
          )}
        </Section>
      </PageBody>
    </>
  );
}

function Summary({ run }: { run: RunDetail }) {
  const agent = useMember(run.agent_id);
  const requester = useMember(run.requester_id);
  return (
    <div className="grid grid-cols-1 gap-5">
      <div className="flex items-center gap-4">
        <Avatar member={agent} size="large" />
        <div className="min-w-0">
          <h2 className="text-section font-semibold">
            <MemberName member={agent} />
          </h2>
          <p className="text-muted">
            {describeTrigger(run, requester?.name)}
            {run.path && (
              <>
                {run.channel_id ? " in " : " on "}
                <PathLink path={run.path} className="link">
                  {nameOfPlace(run)}
                </PathLink>
              </>
            )}
            {" · "}
            <TimeAgo time={run.created_at} />
          </p>
        </div>
      </div>
      {run.goal && (
        <section aria-label="Goal" className="border-l-2 border-line-strong pl-3.5">
          <Markdown text={run.goal} />
        </section>
      )}
      <dl className="grid grid-cols-2 justify-between gap-x-8 gap-y-3 border-y py-3.5 md:flex md:flex-wrap">
        <Fact label="Model">{run.scripted ? SCRIPTED : run.model || "Not called"}</Fact>
        <Fact label="Duration">
          <RunDuration run={run} />
        </Fact>
        <Fact label="Tool calls">{run.tool_calls}</Fact>
        <Fact label="Usage">{capitalize(formatRunTokens(run))}</Fact>
        <Fact label="Cost">{capitalize(formatCost(run.cost_usd))}</Fact>
      </dl>
    </div>
  );
}

function Fact({ label, children }: { label: string; children: ReactNode }) {
  return (
    <div className="grid gap-0.5">
      <dt className="text-meta text-muted">{label}</dt>
      <dd className="font-medium wrap-anywhere">{children}</dd>
    </div>
  );
}
