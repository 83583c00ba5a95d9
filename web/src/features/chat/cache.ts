import type { InfiniteData, QueryKey } from "@tanstack/react-query";
import { patch, refresh } from "@/api/cache";
import { type Channel, chatKeys, type Message, type MessagePage } from "./api";

type Window = InfiniteData<MessagePage>;

/** Puts a message wherever it is shown, unless a later version is there. */
export function storeMessage(message: Message): void {
  // Events leave out cards, which not everyone may see.
  const newer = (old: Message) =>
    old.id === message.id && old.version < message.version ? { cards: old.cards, ...message } : old;

  patch(chatKeys.message(message.id), newer);
  patch<Window>(chatKeys.messages(message), (data, key) => {
    const { pages } = withEach(data, newer);
    const last = pages.at(-1);
    if (last?.next_cursor === null) {
      const expected = (last.items.at(-1)?.number ?? 0) + 1;
      if (message.number === expected) last.items.push(message);
      if (message.number > expected) refreshAfterPatch(key);
    }
    return { ...data, pages };
  });
}

export interface CardLink {
  channel_id: string;
  message_id: string;
  ref: string;
  title: string;
}

export function storeCardLink({ channel_id, message_id, ...card }: CardLink): void {
  const linked = (old: Message) =>
    old.id === message_id && !old.cards?.some(({ ref }) => ref === card.ref)
      ? { ...old, cards: [...(old.cards ?? []), card] }
      : old;
  patch(chatKeys.message(message_id), linked);
  patch<Window>(chatKeys.channelMessages(channel_id), (data) => withEach(data, linked));
}

/** Counts a new message as the server does. Only the server can tell who is mentioned. */
export function countMessage({ channel_id, number, body }: Message, isMine: boolean): void {
  patchChannel(channel_id, (channel) => {
    if (number <= channel.last_number) return channel;
    if (isMine) return { ...channel, last_number: number, read_number: number, unread: 0, mentions: 0 };
    if (body.includes("@") || number > channel.last_number + 1) refreshAfterPatch(chatKeys.channels);
    return { ...channel, last_number: number, unread: channel.unread + 1 };
  });
}

/** Takes in the server's counts, unless a message has come since it made them. */
export function storeCounts(counted: Channel): void {
  patchChannel(counted.id, (channel) => {
    if (counted.last_number >= channel.last_number) return counted;
    refreshAfterPatch(chatKeys.channels);
    return channel;
  });
}

function withEach(data: Window, change: (message: Message) => Message): Window {
  return { ...data, pages: data.pages.map((page) => ({ ...page, items: page.items.map(change) })) };
}

function patchChannel(id: string, change: (channel: Channel) => Channel): void {
  patch<Channel[]>(chatKeys.channels, (all) => all.map((channel) => (channel.id === id ? change(channel) : channel)));
}

/** The data that a patch is about to set would pass for fresh, and cancel a refresh made inside it. */
function refreshAfterPatch(key: QueryKey): void {
  queueMicrotask(() => refresh(key));
}
