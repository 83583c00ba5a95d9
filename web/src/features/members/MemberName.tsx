import type { Member } from "@/api/types";
import { AgentTag, ModelName } from "@/features/agents/AgentTag";
import { Avatar } from "./Avatar";

/** A name, with the AI tag if it is an agent's. */
export function MemberName({ member }: { member: Member | undefined }) {
  return (
    <span className="inline-flex min-w-0 items-center gap-1.5">
      <span className="truncate">{member?.name ?? "Someone"}</span>
      {member?.is_agent && <AgentTag agentId={member.id} />}
    </span>
  );
}

/** A member as lists show them: avatar and name, over an agent's model or a person's address. */
export function MemberSummary({ member }: { member: Member }) {
  return (
    <span className="flex min-w-0 flex-1 items-center gap-3">
      <Avatar member={member} size="medium" />
      <span className="grid min-w-0">
        <span className="flex min-w-0 items-center gap-2 font-medium">
          <MemberName member={member} />
          <span className="truncate font-normal text-muted max-md:hidden">{member.title}</span>
        </span>
        <span className="truncate text-meta text-muted">
          {member.is_agent ? <ModelName agentId={member.id} /> : (member.email ?? `@${member.handle}`)}
        </span>
      </span>
    </span>
  );
}

/** Props that make a menu item stand for a member. */
export function memberItem(member: Member) {
  const children = (
    <span className="grid min-w-0 py-1">
      <MemberName member={member} />
      {member.is_agent && (
        <span className="truncate text-meta text-muted">
          <ModelName agentId={member.id} />
        </span>
      )}
    </span>
  );
  return { icon: <Avatar member={member} />, label: `${member.name} ${member.handle}`, children };
}
