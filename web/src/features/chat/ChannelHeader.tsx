import { Link, useNavigate } from "@tanstack/react-router";
import { Archive, ArchiveRestore, Bell, BellOff, ChevronLeft, Ellipsis, LogOut, Pencil, Users } from "lucide-react";
import { inWorkspace } from "@/api/workspace";
import { AgentTag, ModelName } from "@/features/agents/AgentTag";
import { useMe } from "@/features/members/api";
import { plural } from "@/lib/text";
import { usePhone } from "@/lib/usePhone";
import { Button, buttonClass, IconButton } from "@/ui/Button";
import { askToConfirm, openDialog } from "@/ui/dialogs";
import { Menu, MenuItem } from "@/ui/Menu";
import { PageHeader } from "@/ui/Page";
import { toastError } from "@/ui/toast";
import type { Channel } from "./api";
import { useChannelLook } from "./ChannelLink";
import { setMembership, updateChannel, updateReading, useManages } from "./channels";

export function ChannelHeader({ channel }: { channel: Channel }) {
  const { icon, title, agentId } = useChannelLook(channel);
  const back = usePhone() && (
    <Link
      to="/w/$slug/channels"
      params={inWorkspace()}
      aria-label="All channels"
      className={`${buttonClass({ variant: "ghost", size: "icon" })} -mr-2 -ml-3`}
    >
      <ChevronLeft />
    </Link>
  );
  const leading = (
    <>
      {back}
      {icon}
    </>
  );

  return (
    <>
      <PageHeader title={title} icon={leading}>
        {channel.joined && (
          <IconButton
            label={channel.muted ? "Unmute" : "Mute"}
            onClick={() => updateReading(channel.id, { muted: !channel.muted }).catch(toastError)}
          >
            {channel.muted ? <BellOff /> : <Bell />}
          </IconButton>
        )}
        {channel.joined && channel.kind !== "dm" && <ChannelActions channel={channel} />}
      </PageHeader>
      {agentId && (
        <p className="flex shrink-0 items-center gap-2 border-b px-4 py-1.5 text-muted">
          <AgentTag agentId={agentId} /> <ModelName agentId={agentId} />
        </p>
      )}
      {channel.topic && (
        <p title={channel.topic} className="shrink-0 truncate border-b px-4 py-1.5 text-muted">
          {channel.topic}
        </p>
      )}
    </>
  );
}

function ChannelActions({ channel }: { channel: Channel }) {
  const me = useMe();
  const navigate = useNavigate();
  const manages = useManages(channel);

  const showMembers = () =>
    openDialog(
      import("./MembersDialog").then((module) => module.MembersDialog),
      { channel },
    );
  const edit = () =>
    openDialog(
      import("./EditChannelDialog").then((module) => module.EditChannelDialog),
      { channel },
    );
  async function leave() {
    // Once out, this screen could only fail to load.
    await navigate({ to: "/w/$slug/channels", params: inWorkspace() });
    await setMembership(channel.id, me.id, false);
  }
  const confirmLeave = () =>
    askToConfirm({
      title: `Leave #${channel.name}?`,
      description:
        channel.private && channel.member_count === 1
          ? "You are its last member, so no one will be able to open it again."
          : "You can come back only if a member adds you.",
      confirm: "Leave",
      onConfirm: leave,
    });
  const canRejoin = !channel.private && me.role !== "guest";
  const menuButton = (
    <Button variant="ghost" size="icon" aria-label="Channel actions">
      <Ellipsis />
    </Button>
  );

  return (
    <>
      <Button
        variant="ghost"
        className="tabular-nums"
        aria-label={plural(channel.member_count, "member")}
        onClick={showMembers}
      >
        <Users /> {channel.member_count}
      </Button>
      <Menu trigger={menuButton} align="end">
        {manages && !channel.archived && (
          <MenuItem icon={<Pencil />} onClick={edit}>
            Edit name and topic
          </MenuItem>
        )}
        {manages && (
          <MenuItem
            icon={channel.archived ? <ArchiveRestore /> : <Archive />}
            onClick={() => updateChannel(channel.id, { archived: !channel.archived }).catch(toastError)}
          >
            {channel.archived ? "Restore channel" : "Archive channel"}
          </MenuItem>
        )}
        <MenuItem icon={<LogOut />} onClick={canRejoin ? () => leave().catch(toastError) : confirmLeave}>
          Leave channel
        </MenuItem>
      </Menu>
    </>
  );
}
