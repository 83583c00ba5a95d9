import { Link } from "@tanstack/react-router";
import clsx from "clsx";
import { BellOff, Hash, Lock } from "lucide-react";
import type { ReactNode } from "react";
import { inWorkspace } from "@/api/workspace";
import { AgentTag } from "@/features/agents/AgentTag";
import { Avatar } from "@/features/members/Avatar";
import { useMe, useMember } from "@/features/members/api";
import { CountBadge } from "@/ui/CountBadge";
import { attentionOf, type Channel, partnerIdOf } from "./api";

interface ChannelLinkProps {
  channel: Channel;
  className: string;
  children?: ReactNode;
}

/** Unread is bold, and a number means that it needs you. */
export function ChannelLink({ channel, className, children }: ChannelLinkProps) {
  const { icon, title, agentId } = useChannelLook(channel);
  const { isUnread, needed } = attentionOf(channel);
  return (
    <Link to="/w/$slug/channels/$id" params={inWorkspace({ id: channel.id })} className={className}>
      {icon}
      <span className={clsx("truncate", isUnread ? "font-semibold" : "font-normal", channel.muted && "text-muted")}>
        {title}
      </span>
      {agentId && <AgentTag agentId={agentId} />}
      {isUnread && <span className="sr-only">unread</span>}
      <span className="min-w-0 flex-1 truncate text-muted">{children}</span>
      {channel.muted && <BellOff aria-label="muted" className="size-3.5 text-muted" />}
      <CountBadge count={needed} meaning="for you" />
    </Link>
  );
}

/** The `title` goes beside the icon, and the `label` in a sentence. A direct message with an agent has `agentId`. */
export function useChannelLook(channel: Channel) {
  const partner = useMember(partnerIdOf(channel, useMe().id));
  if (channel.kind === "dm") {
    const title = partner?.name ?? "Someone";
    return {
      icon: <Avatar member={partner} />,
      title,
      label: title,
      agentId: partner?.is_agent ? partner.id : undefined,
    };
  }
  const className = "mx-0.5 text-muted";
  const icon = channel.private ? <Lock aria-label="Private" className={className} /> : <Hash className={className} />;
  return { icon, title: channel.name, label: `#${channel.name}` };
}
