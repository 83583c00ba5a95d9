import { useQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { ArrowUpRight, ChevronRight } from "lucide-react";
import { useState } from "react";
import type { RunBrief } from "@/api/types";
import { inWorkspace } from "@/api/workspace";
import { Avatar } from "@/features/members/Avatar";
import { useMember } from "@/features/members/api";
import { MemberName } from "@/features/members/MemberName";
import { plural } from "@/lib/text";
import { buttonClass, IconButton } from "@/ui/Button";
import { Loaded } from "@/ui/states";
import { Tooltip } from "@/ui/Tooltip";
import { runQuery, useCanOpenRun } from "./api";
import { EndNotice } from "./EndNotice";
import { describeTrigger, formatCost, formatRunTokens } from "./facts";
import { isLive, RunDuration, RunState, StopButton } from "./RunState";
import { Steps } from "./Steps";

/** A run in a card's timeline. It starts unfolded if it is live or has failed; its answer is the comment that follows. */
export function InlineRun({ run }: { run: RunBrief }) {
  const agent = useMember(run.agent_id);
  const requester = useMember(run.requester_id);
  const canOpen = useCanOpenRun(run);
  const [open, setOpen] = useState(isLive(run) || run.state === "failed");

  return (
    <section aria-label={`Run by ${agent?.name}`} className="rounded-card border">
      <div className="flex items-center gap-1 py-1.5 pr-1.5 pl-3.25">
        <div className="flex min-w-0 flex-1 flex-wrap items-center gap-x-2 gap-y-0.5 text-muted">
          <span className="flex min-w-0 items-center gap-2 font-medium text-ink">
            <Avatar member={agent} />
            <MemberName member={agent} />
          </span>
          <span className="flex items-center gap-2 max-md:basis-full md:ml-1">
            <RunState run={run} />
            <RunDuration run={run} />
          </span>
        </div>
        {canOpen && (
          <>
            <StopButton run={run} />
            <Tooltip label="Open run">
              <Link
                to="/w/$slug/runs/$id"
                params={inWorkspace({ id: run.id })}
                aria-label="Open run"
                className={buttonClass({ variant: "ghost", size: "icon" })}
              >
                <ArrowUpRight />
              </Link>
            </Tooltip>
            <IconButton label={open ? "Hide steps" : "Show steps"} aria-expanded={open} onClick={() => setOpen(!open)}>
              <ChevronRight className={open ? "rotate-90 transition" : "transition"} />
            </IconButton>
          </>
        )}
      </div>
      {canOpen && open && <Transcript id={run.id} trigger={describeTrigger(run, requester?.name)} />}
    </section>
  );
}

function Transcript({ id, trigger }: { id: string; trigger: string }) {
  return (
    <div className="grid grid-cols-1 gap-1 border-t p-1.5">
      <Loaded query={useQuery(runQuery(id))}>
        {(run) => (
          <>
            <EndNotice run={run} />
            <Steps run={run} />
            <p className="px-2 pb-1 text-meta text-muted tabular-nums">
              {[trigger, plural(run.tool_calls, "tool call"), formatRunTokens(run), formatCost(run.cost_usd)].join(
                " · ",
              )}
            </p>
          </>
        )}
      </Loaded>
    </div>
  );
}
