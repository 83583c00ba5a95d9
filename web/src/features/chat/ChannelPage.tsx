import { useQuery } from "@tanstack/react-query";
import { Link, useParams, useSearch } from "@tanstack/react-router";
import { Hash, Lock } from "lucide-react";
import { inWorkspace } from "@/api/workspace";
import { plural } from "@/lib/text";
import { usePhone } from "@/lib/usePhone";
import { buttonClass } from "@/ui/Button";
import { PageHeader } from "@/ui/Page";
import { Empty, Loaded } from "@/ui/states";
import { type Channel, channelsQuery } from "./api";
import { ChannelHeader } from "./ChannelHeader";
import { useChannelLook } from "./ChannelLink";
import { Conversation } from "./Conversation";
import { JoinButton } from "./JoinButton";
import { ThreadPanel } from "./ThreadPanel";
import { useReading } from "./useReading";

const from = "/w/$slug/channels/$id";

export function ChannelPage() {
  const { id } = useParams({ from });
  return (
    <Loaded query={useQuery(channelsQuery)}>
      {(all) => {
        const channel = all.find((other) => other.id === id);
        if (!channel) return <Hidden />;
        return channel.joined ? <OpenChannel key={id} channel={channel} /> : <NotJoined channel={channel} />;
      }}
    </Loaded>
  );
}

function OpenChannel({ channel }: { channel: Channel }) {
  const { thread, message } = useSearch({ from });
  const { label } = useChannelLook(channel);
  const isCovered = usePhone() && thread !== undefined;
  const reading = useReading(channel, !isCovered);

  return (
    <div className="relative flex min-h-0 flex-1">
      <div inert={isCovered} className="flex min-w-0 flex-1 flex-col">
        <ChannelHeader channel={channel} />
        <Conversation
          channel={channel}
          label={`Message ${label}`}
          opensAround={thread ?? (channel.unread > 0 ? "unread" : "latest")}
          linkedId={thread ? undefined : message}
          reading={reading}
          opening={<Beginning channel={channel} />}
        />
      </div>
      {thread && <ThreadPanel key={thread} channel={channel} id={thread} linkedId={message} />}
    </div>
  );
}

function Beginning({ channel }: { channel: Channel }) {
  const { label, agentId } = useChannelLook(channel);
  const audience = {
    public: "Anyone but a guest can find this channel and join it.",
    private: "Only its members can see this channel.",
    dm: "No one else can read this conversation, not even administrators.",
  };
  return (
    <div className="grid gap-1 px-4 pt-8 pb-3">
      <h2 className="text-section font-semibold wrap-anywhere">{label}</h2>
      <p className="text-muted">
        This is the beginning. {audience[channel.kind]}{" "}
        {agentId && `What you send ${label} goes to the provider of its model.`}
      </p>
    </div>
  );
}

function NotJoined({ channel }: { channel: Channel }) {
  const join = (
    <JoinButton channel={channel} variant="primary">
      Join channel
    </JoinButton>
  );
  return (
    <>
      <ChannelHeader channel={channel} />
      <Empty icon={<Hash />} action={join}>
        #{channel.name} has {plural(channel.member_count, "member")}.{" "}
        {channel.archived ? "It is archived. Join to read it." : "Join to read and write here."}
      </Empty>
    </>
  );
}

function Hidden() {
  const back = (
    <Link to="/w/$slug/channels" params={inWorkspace()} className={buttonClass()}>
      See your channels
    </Link>
  );
  return (
    <>
      <PageHeader title="Chat" />
      <Empty icon={<Lock />} action={back}>
        That channel does not exist, or you may not see it.
      </Empty>
    </>
  );
}
