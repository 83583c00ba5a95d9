import type { RunBrief } from "@/api/types";
import { LiveDot } from "@/features/agents/AgentStatus";
import { Markdown } from "@/features/markdown/Markdown";
import { useMember } from "@/features/members/api";
import { useStreamedText } from "@/features/runs/streamedText";
import { Byline } from "./Byline";

/** Stands where an agent's comment will be, and fills as its words arrive. */
export function LiveAnswer({ run }: { run: RunBrief }) {
  const agent = useMember(run.agent_id);
  const text = useStreamedText(run.id)?.text;

  if (run.state !== "running") return null;
  if (!text) {
    return (
      <p role="status" className="flex items-center gap-2 px-3.5 font-medium text-working">
        <span className="grid size-5 place-items-center">
          <LiveDot />
        </span>
        {agent?.name} is thinking…
      </p>
    );
  }
  return (
    <article aria-busy="true" className="grid grid-cols-1 gap-2 rounded-card border border-glow/50 bg-card px-3.5 py-3">
      <Byline author={agent}>
        <span className="text-working">is writing…</span>
      </Byline>
      <Markdown text={text} streaming />
    </article>
  );
}
