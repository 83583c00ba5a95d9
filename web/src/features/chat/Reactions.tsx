import { ReactionChips } from "@/features/reactions/ReactionChips";
import type { Message } from "./api";
import { useIsArchived, useParticipants } from "./channels";
import { setReaction } from "./messages";

export function Reactions({ message }: { message: Message }) {
  const isArchived = useIsArchived(message.channel_id);
  return (
    <ReactionChips
      reactions={message.reactions}
      alsoKnown={useParticipants(message.channel_id)}
      onSet={isArchived ? undefined : (emoji, given) => setReaction(message, emoji, given)}
    />
  );
}
