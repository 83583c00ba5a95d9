import { queryClient, refresh } from "@/api/cache";
import { keys } from "@/api/keys";
import { meQuery } from "@/features/members/api";
import { yieldToPost } from "@/features/runs/events";
import { type Channel, chatKeys, type Message } from "./api";
import { type CardLink, countMessage, storeCardLink, storeCounts, storeMessage } from "./cache";
import { startTyping, stopTyping, type Typist } from "./typists";

type ChatEvent =
  | { type: "channel.created" | "channel.updated"; channel: { id: string }; changes?: { name?: unknown } }
  | { type: "channel.read"; channel: Channel }
  | { type: "message.created" | "message.updated" | "message.deleted"; message: Message }
  | { type: "message_card.created"; message_card: CardLink }
  | { type: "typing.started"; typing: Typist };

export function applyChatEvent(anyEvent: { type: string }): void {
  const event = anyEvent as ChatEvent;
  switch (event.type) {
    case "channel.created":
    case "channel.updated":
      refresh(chatKeys.channels);
      refresh(chatKeys.participants(event.channel.id));
      if (event.changes?.name) refresh(keys.inbox);
      break;
    case "channel.read":
      storeCounts(event.channel);
      break;
    case "message.created": {
      const { message } = event;
      storeMessage(message);
      yieldToPost(message);
      stopTyping(message.author.id);
      if (!message.thread_id)
        countMessage(message, message.author.id === queryClient.getQueryData(meQuery.queryKey)?.id);
      break;
    }
    case "message.updated":
    case "message.deleted":
      storeMessage(event.message);
      if (changesCounts(event.message)) refresh(chatKeys.channels);
      break;
    case "message_card.created":
      storeCardLink(event.message_card);
      break;
    case "typing.started":
      startTyping(event.typing);
      break;
  }
}

function changesCounts({ thread_id, deleted, edited_at }: Message): boolean {
  return !thread_id && (deleted || edited_at !== null);
}
