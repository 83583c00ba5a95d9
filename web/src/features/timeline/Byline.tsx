import type { ReactNode } from "react";
import type { Member } from "@/api/types";
import { ModelName } from "@/features/agents/AgentTag";
import { Avatar } from "@/features/members/Avatar";
import { MemberName } from "@/features/members/MemberName";
import { Logo } from "@/ui/Logo";

/** Who is speaking, with an agent's model under its name. With no author, Deskmate itself is. */
export function Byline({ author, children }: { author: Member | undefined; children: ReactNode }) {
  return (
    <div className="flex min-w-0 flex-1 items-center gap-2.5">
      {author ? <Avatar member={author} size="medium" /> : <Logo className="size-7 shrink-0" />}
      <div className="min-w-0">
        <div className="flex items-center gap-2 whitespace-nowrap text-muted">
          <span className="flex min-w-0 font-medium text-ink">
            {author ? <MemberName member={author} /> : "Deskmate"}
          </span>
          {children}
        </div>
        {author?.is_agent && (
          <div className="truncate text-meta text-muted">
            <ModelName agentId={author.id} />
          </div>
        )}
      </div>
    </div>
  );
}
