import { useQuery } from "@tanstack/react-query";
import { MessagesSquare, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useCan, useMe } from "@/features/members/api";
import { plural } from "@/lib/text";
import { Button } from "@/ui/Button";
import { PageBody, PageHeader, Section } from "@/ui/Page";
import { Empty, Loaded } from "@/ui/states";
import { type Channel, channelsQuery, listsOf } from "./api";
import { ChannelLink } from "./ChannelLink";
import { startDirectMessage, startNewChannel } from "./dialogs";
import { JoinButton } from "./JoinButton";

export function ChannelsPage() {
  const me = useMe();
  const query = useQuery(channelsQuery);
  const canCreate = useCan("create_channels");
  const isGuest = me.role === "guest";

  return (
    <>
      <PageHeader title="Chat">
        {!isGuest && (
          <Button variant="ghost" onClick={startDirectMessage}>
            <Plus /> New message
          </Button>
        )}
        {canCreate && (
          <Button variant="ghost" onClick={startNewChannel}>
            <Plus /> New channel
          </Button>
        )}
      </PageHeader>
      <Loaded query={query}>
        {(all) => {
          const { joined, direct, others, archived } = listsOf(all, me.id);
          if (joined.length + direct.length + others.length + archived.length === 0)
            return <NoChannels canCreate={canCreate} />;
          return (
            <PageBody>
              <ChannelList title="Your channels" channels={joined} />
              <ChannelList title="Direct messages" channels={direct} />
              <ChannelList
                title="Channels you can join"
                channels={others}
                after={(channel) => (
                  <>
                    <span className="shrink-0 text-muted tabular-nums">{plural(channel.member_count, "member")}</span>
                    <JoinButton channel={channel} aria-label={`Join ${channel.name}`} className="mr-3.5">
                      Join
                    </JoinButton>
                  </>
                )}
              />
              <ChannelList title="Archived" channels={archived} />
            </PageBody>
          );
        }}
      </Loaded>
    </>
  );
}

function NoChannels({ canCreate }: { canCreate: boolean }) {
  const create = (
    <Button variant="primary" onClick={startNewChannel}>
      Create a channel
    </Button>
  );
  return (
    <Empty icon={<MessagesSquare />} action={canCreate && create}>
      {canCreate ? "Channels are where the team talks, one for each subject." : "You are not in a channel yet."}
    </Empty>
  );
}

interface ChannelListProps {
  title: string;
  channels: Channel[];
  after?: (channel: Channel) => ReactNode;
}

function ChannelList({ title, channels, after }: ChannelListProps) {
  if (channels.length === 0) return null;
  return (
    <Section title={title}>
      <ul className="rows">
        {channels.map((channel) => (
          <li key={channel.id} className="flex items-center gap-3 hover:bg-hover">
            <ChannelLink channel={channel} className="row min-w-0 flex-1">
              {channel.topic}
            </ChannelLink>
            {after?.(channel)}
          </li>
        ))}
      </ul>
    </Section>
  );
}
