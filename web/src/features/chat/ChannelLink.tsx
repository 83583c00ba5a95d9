import { Link } from "@tanstack/react-router";
import clsx from "clsx";
import { BellOff, Hash, Lock } from "lucide-react";
import type { ReactNode } from "react";
import { inWorkspace } from "@/api/workspace";
import { Avatar } from "@/features/members/Avatar";
import { useMe, useMember } from "@/features/members/api";
import { type Channel, partnerIdOf } from "./api";

interface ChannelLinkProps {
  channel: Channel;
  className: string;
  children?: ReactNode;
}

/** Unread is bold. A number means that it needs you: a mention, or anything in a direct message. */
export function ChannelLink({ channel, className, children }: ChannelLinkProps) {
  const { icon, title } = useChannelLook(channel);
  const isUnread = channel.unread > 0 && !channel.muted;
  const needed = isUnread && channel.kind === "dm" ? channel.unread : channel.mentions;
  return (
    <Link to="/w/$slug/channels/$id" params={inWorkspace({ id: channel.id })} className={className}>
      {icon}
      <span className={clsx("truncate", isUnread ? "font-semibold" : "font-normal", channel.muted && "text-muted")}>
        {title}
      </span>
      {isUnread && <span className="sr-only">unread</span>}
      <span className="min-w-0 flex-1 truncate text-muted">{children}</span>
      {channel.muted && <BellOff aria-label="muted" className="size-3.5 text-muted" />}
      {needed > 0 && (
        <span className="min-w-4.5 shrink-0 rounded-full bg-attention px-1.5 py-px text-center text-meta font-semibold text-inverse tabular-nums">
          {needed.toLocaleString()}
          <span className="sr-only"> for you</span>
        </span>
      )}
    </Link>
  );
}

/** The `title` goes beside the icon, and the `label` in a sentence. */
export function useChannelLook(channel: Channel) {
  const partner = useMember(partnerIdOf(channel, useMe().id));
  if (channel.kind === "dm") {
    const title = partner?.name ?? "Someone";
    return { icon: <Avatar member={partner} />, title, label: title };
  }
  const className = "mx-0.5 text-muted";
  const icon = channel.private ? <Lock aria-label="Private" className={className} /> : <Hash className={className} />;
  return { icon, title: channel.name, label: `#${channel.name}` };
}
