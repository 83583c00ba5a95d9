import { ReactionChips } from "@/features/reactions/ReactionChips";
import type { Message } from "./api";
import { useParticipants } from "./channels";
import { setReaction } from "./messages";

export function Reactions({ message }: { message: Message }) {
  return (
    <ReactionChips
      reactions={message.reactions}
      alsoKnown={useParticipants(message.channel_id)}
      onSet={(emoji, given) => setReaction(message, emoji, given)}
    />
  );
}
