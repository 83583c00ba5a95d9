import { PreviewCard } from "@base-ui/react/preview-card";
import type { Agent } from "@/api/types";
import { Avatar } from "@/features/members/Avatar";
import { useMember } from "@/features/members/api";
import { Tag } from "@/ui/Tag";
import { AgentStatus } from "./AgentStatus";
import { useAgent } from "./api";

export const SCRIPTED = "Scripted, not a language model";

/** Marks an agent wherever its name appears. Hovering it shows the agent's model and status. */
export function AgentTag({ agentId }: { agentId: string }) {
  const agent = useAgent(agentId);
  return (
    <PreviewCard.Root>
      <PreviewCard.Trigger delay={300} render={<Tag>{agent?.model?.scripted ? "Scripted" : "AI"}</Tag>} />
      <PreviewCard.Portal>
        <PreviewCard.Positioner sideOffset={6} align="start">
          {/* React would carry a click here up to the link or menu item that holds the tag. */}
          <PreviewCard.Popup className="floating w-72 p-3.5" onClick={(event) => event.stopPropagation()}>
            {agent && <HoverCard agent={agent} />}
          </PreviewCard.Popup>
        </PreviewCard.Positioner>
      </PreviewCard.Portal>
    </PreviewCard.Root>
  );
}

export function ModelName({ agentId }: { agentId: string }) {
  const model = useAgent(agentId)?.model;
  return model?.scripted ? SCRIPTED : (model?.name ?? "No model");
}

function HoverCard({ agent }: { agent: Agent }) {
  const accountable = useMember(agent.accountable_id);
  return (
    <div className="grid grid-cols-1 gap-3">
      <div className="flex items-center gap-2.5">
        <Avatar member={agent} size="medium" />
        <div className="min-w-0 flex-1">
          <p className="truncate font-medium">{agent.name}</p>
          <p className="truncate text-meta text-muted">{agent.title || `@${agent.handle}`}</p>
        </div>
        <AgentStatus agent={agent} />
      </div>
      <dl className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-3 gap-y-1.5 border-t pt-3 text-meta [&_dt]:text-muted">
        <dt>Model</dt>
        <dd className="wrap-anywhere">
          <ModelName agentId={agent.id} />
        </dd>
        <dt>Answers to</dt>
        <dd>{accountable?.name ?? "No one"}</dd>
      </dl>
      {agent.problem && <p className="text-meta text-attention">{agent.problem}</p>}
    </div>
  );
}
