import type { Work } from "@/api/types";
import { LiveDot } from "@/features/agents/AgentStatus";
import { useMember } from "@/features/members/api";
import { Elapsed } from "@/ui/Time";
import { nameOfAgent } from "./facts";

/** Who is working on a card, what they are doing now, and for how long they have been at it. */
export function WorkLine({ work }: { work: Work }) {
  const agent = useMember(work.agent_id);
  return (
    <div className="grid grid-cols-[auto_minmax(0,1fr)_auto] items-center gap-x-2 gap-y-0.5 text-meta text-muted">
      <LiveDot />
      <span className="col-span-2 truncate font-medium text-working">{nameOfAgent(agent)} is working on this</span>
      <span className="col-start-2 truncate">{work.activity}</span>
      <Elapsed since={work.started_at} />
    </div>
  );
}
