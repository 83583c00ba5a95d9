import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";
import { ModelName } from "@/features/agents/AgentTag";
import { Avatar } from "@/features/members/Avatar";
import { useMembers } from "@/features/members/api";
import { MemberName } from "@/features/members/MemberName";
import { Logo } from "@/ui/Logo";
import type { Participant } from "./api";
import { asMember } from "./channels";

interface MessageFrameProps extends ComponentProps<"article"> {
  author: Participant;
  startsGroup: boolean;
  /** Beside the name or, further down a group, in the margin while the message is pointed at. */
  time?: ReactNode;
  /** Opposite the name. */
  aside?: ReactNode;
}

export function MessageFrame({ author, startsGroup, time, aside, className, children, ...article }: MessageFrameProps) {
  const member = asMember(author, useMembers());
  return (
    <article
      aria-label={member.name}
      className={clsx("group relative py-0.5 pr-4 pl-14.5 outline-none", startsGroup && "mt-2 pt-1", className)}
      {...article}
    >
      {startsGroup ? (
        <>
          <span className="absolute top-2 left-4.5">
            {member.id ? <Avatar member={member} size="medium" /> : <Logo className="size-7" />}
          </span>
          {aside && <div className="absolute top-0.5 right-4">{aside}</div>}
          <div className={clsx("flex items-baseline gap-2 font-semibold", aside && "pr-20")}>
            <MemberName member={member} />
            <span className="flex min-w-0 text-meta font-normal whitespace-nowrap text-muted">{time}</span>
          </div>
          {member.is_agent && (
            <p className="text-meta text-muted">
              <ModelName agentId={member.id} />
            </p>
          )}
        </>
      ) : (
        <span className="absolute top-1.5 left-0 w-14 text-center text-meta tracking-tighter text-muted opacity-0 group-focus-within:opacity-100 group-hover:opacity-100">
          {time}
        </span>
      )}
      <div className="grid grid-cols-1 gap-1.5">{children}</div>
    </article>
  );
}
