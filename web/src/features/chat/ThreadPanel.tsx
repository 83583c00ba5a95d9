import { useNavigate } from "@tanstack/react-router";
import { X } from "lucide-react";
import { inWorkspace } from "@/api/workspace";
import { useCommands } from "@/features/commands/useCommands";

import { IconButton } from "@/ui/Button";
import { Loaded } from "@/ui/states";
import type { Channel } from "./api";
import { Conversation } from "./Conversation";
import { Divider } from "./Divider";
import { MessageView } from "./MessageView";
import { useMessage } from "./messages";
import { repliesLabel } from "./wording";

interface ThreadPanelProps {
  channel: Channel;
  id: string;
  linkedId?: string;
}

export function ThreadPanel({ channel, id, linkedId }: ThreadPanelProps) {
  const navigate = useNavigate();
  const close = () => navigate({ to: "/w/$slug/channels/$id", params: inWorkspace({ id: channel.id }) });
  useCommands({ close });

  return (
    <section
      aria-label="Thread"
      className="flex animate-slide-in flex-col bg-canvas max-md:absolute max-md:inset-0 max-md:z-10 md:w-[min(28rem,50%)] md:border-l"
    >
      <div className="flex h-header shrink-0 items-center justify-between border-b pr-2 pl-4">
        <h2 className="font-medium">Thread</h2>
        <IconButton label="Close thread" shortcut="Esc" onClick={close}>
          <X />
        </IconButton>
      </div>
      <Loaded query={useMessage(channel.id, id)}>
        {(first) => (
          <Conversation
            channel={channel}
            threadId={first.thread_id ?? id}
            label="Reply"
            opensAround="latest"
            linkedId={linkedId}
            onEscape={close}
            opening={
              <div className="pt-4">
                <MessageView message={first} isDirect={channel.kind === "dm"} startsGroup inThread />
                <Divider>{repliesLabel(first.reply_count)}</Divider>
              </div>
            }
          />
        )}
      </Loaded>
    </section>
  );
}
