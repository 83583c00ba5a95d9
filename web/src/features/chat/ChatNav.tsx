import { useQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { List } from "lucide-react";
import { inWorkspace } from "@/api/workspace";
import { useCan, useMe } from "@/features/members/api";
import { entryClass, Group } from "@/features/shell/SidebarGroup";
import { type Channel, channelsQuery, listsOf } from "./api";
import { ChannelLink } from "./ChannelLink";
import { startDirectMessage, startNewChannel } from "./dialogs";

export function ChatNav() {
  const me = useMe();
  const canCreate = useCan("create_channels");
  const { joined, direct, others, archived } = listsOf(useQuery(channelsQuery).data ?? [], me.id);

  const entry = (channel: Channel) => <ChannelLink key={channel.id} channel={channel} className={entryClass} />;
  const browse = (
    <Link
      key="browse"
      to="/w/$slug/channels"
      params={inWorkspace()}
      activeOptions={{ exact: true }}
      className={entryClass}
    >
      <List className="mx-0.5 text-muted" />
      <span className="font-normal text-muted">Browse channels</span>
    </Link>
  );
  return (
    <>
      <Group title="Channels" empty="No channels yet" add="New channel" onAdd={canCreate ? startNewChannel : undefined}>
        {joined.map(entry).concat(others.length + archived.length > 0 ? browse : [])}
      </Group>
      {me.role !== "guest" && (
        <Group title="Direct messages" empty="No conversations yet" add="New direct message" onAdd={startDirectMessage}>
          {direct.map(entry)}
        </Group>
      )}
    </>
  );
}
