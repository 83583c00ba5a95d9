// The shell loads this file, so calls that only chat's own screens make are in channels.ts and messages.ts.
import { queryOptions } from "@tanstack/react-query";
import { api } from "@/api/client";
import { readAll } from "@/api/paging";
import type { components } from "@/api/schema.gen";
import { inWorkspace } from "@/api/workspace";

type Schemas = components["schemas"];

export type Channel = Schemas["Channel"];
export type Message = Schemas["Message"];
export type MessagePage = Schemas["MessagePage"];
export type Participant = Schemas["Participant"];

/** A channel's own messages, or one of its threads. */
export type Place = Pick<Message, "channel_id" | "thread_id">;

export const chatKeys = {
  channels: ["channels"],
  participants: (channelId: string) => ["participants", channelId],
  channelMessages: (channelId: string) => ["messages", channelId],
  messages: ({ channel_id, thread_id }: Place) => ["messages", channel_id, thread_id],
  message: (id: string) => ["message", id],
} as const;

/** Your channels and direct messages, and the public channels that you have not `joined`. */
export const channelsQuery = queryOptions({
  queryKey: chatKeys.channels,
  queryFn: () => readAll((query) => api.GET("/api/v1/w/{slug}/channels", { params: { path: inWorkspace(), query } })),
});

/** The other side of a direct message, which in notes to yourself is you. */
export function partnerIdOf({ between_ids }: Channel, myId: string): string | undefined {
  return between_ids.find((id) => id !== myId) ?? between_ids[0];
}

/** Sorts channels into the lists that show them. Opening a direct message does not yet show it to the other side. */
export function listsOf(all: Channel[], myId: string) {
  const open = all.filter(({ archived }) => !archived);
  return {
    archived: all.filter(({ archived }) => archived),
    joined: open.filter(({ kind, joined }) => joined && kind !== "dm"),
    direct: all.filter((dm) => dm.kind === "dm" && (dm.last_number > 0 || dm.created_by_id === myId)),
    others: open.filter(({ joined }) => !joined),
  };
}

/** What needs you is a mention, or anything in a direct message. */
export function attentionOf({ kind, unread, muted, mentions, archived }: Channel) {
  if (archived) return { isUnread: false, needed: 0 };
  const isUnread = unread > 0 && !muted;
  return { isUnread, needed: isUnread && kind === "dm" ? unread : mentions };
}

export function samePlace(a: Place, b: Place): boolean {
  return a.channel_id === b.channel_id && a.thread_id === b.thread_id;
}
