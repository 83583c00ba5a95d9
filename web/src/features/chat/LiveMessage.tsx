import { Link } from "@tanstack/react-router";
import type { RunBrief } from "@/api/types";
import { useMember } from "@/features/members/api";
import { useOpenRuns } from "@/features/runs/api";
import { nameOfAgent } from "@/features/runs/facts";
import { type AnswerFrameProps, LiveRun } from "@/features/runs/LiveRun";
import { RunProgress, RunStatus } from "@/features/runs/RunStatus";
import type { Message } from "./api";
import { MessageFrame } from "./MessageFrame";
import { linkToThread } from "./messages";

/** Stands where an agent's message will be, and fills as its words arrive. */
export function LiveMessage({ run }: { run: RunBrief }) {
  return <LiveRun run={run} Frame={AnswerFrame} className="py-2 pr-4 pl-4 md:pl-14.5" />;
}

function AnswerFrame({ agentId, note, stop, children }: AnswerFrameProps) {
  const author = { id: agentId, name: nameOfAgent(useMember(agentId)), handle: "", is_agent: true };
  return (
    <MessageFrame author={author} startsGroup time={note} aside={stop} aria-busy="true">
      {children}
    </MessageFrame>
  );
}

/** Shows in the channel what agents are doing in a message's thread. */
export function RunsInThread({ message }: { message: Message }) {
  return useOpenRuns(({ thread_id }) => thread_id === message.id).map((run) => (
    <div key={run.id} className="grid grid-cols-1 gap-1">
      <Link
        {...linkToThread(message)}
        preload={false}
        className="-ml-1.5 flex min-h-control max-w-full items-center justify-self-start rounded-control px-1.5 hover:bg-hover"
      >
        <RunStatus run={run} />
      </Link>
      <RunProgress run={run} />
    </div>
  ));
}
