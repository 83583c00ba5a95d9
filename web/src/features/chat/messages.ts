import { useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { useId } from "react";
import { api, bodyOf } from "@/api/client";
import { at, inWorkspace } from "@/api/workspace";
import { chatKeys, type Message, type MessagePage, type Place } from "./api";
import { storeMessage } from "./cache";

export const MAX_BODY = 40_000;
export const MAX_FILES = 10;

const PAGE_SIZE = 100;
/** Pages far from the reader are let go, so that a long scroll costs no more than a short one. */
const PAGES_HELD = 6;

const MESSAGES = "/api/v1/w/{slug}/channels/{id}/messages";
const MESSAGE = `${MESSAGES}/{message_id}` as const;

/** A window on a channel or a thread. It opens `around` a message's id, "unread" or "latest", and slides both ways. */
export function useMessages(place: Place, around: string) {
  return useInfiniteQuery({
    // A window belongs to the list that slides it.
    queryKey: [...chatKeys.messages(place), useId()],
    gcTime: 0,
    maxPages: PAGES_HELD,
    initialPageParam: undefined as string | undefined,
    queryFn: ({ pageParam: cursor }): Promise<MessagePage> => {
      const query = { thread_id: place.thread_id ?? undefined, around, cursor, limit: PAGE_SIZE };
      return bodyOf(api.GET(MESSAGES, { params: { path: inWorkspace({ id: place.channel_id }), query } }));
    },
    getPreviousPageParam: (page) => page.previous_cursor,
    getNextPageParam: (page) => page.next_cursor,
  });
}

export function useMessage(channel_id: string, id: string) {
  return useQuery({
    queryKey: chatKeys.message(id),
    queryFn: () => bodyOf(api.GET(MESSAGE, at({ id: channel_id, message_id: id }))),
  });
}

export function postMessage(
  { channel_id, thread_id }: Place,
  fields: { body: string; client_id: string; file_ids: string[] },
) {
  return store(
    api.POST(MESSAGES, { ...at({ id: channel_id }), body: { ...fields, thread_id: thread_id ?? undefined } }),
  );
}

export function editMessage(message: Message, body: string) {
  return store(api.PATCH(MESSAGE, { ...at(pathOf(message)), body: { body } }));
}

export function deleteMessage(message: Message) {
  return store(api.DELETE(MESSAGE, at(pathOf(message))));
}

export function setReaction(message: Message, emoji: string, given: boolean) {
  const path = `${MESSAGE}/reactions/{emoji}` as const;
  const options = at({ ...pathOf(message), emoji });
  return store(given ? api.PUT(path, options) : api.DELETE(path, options));
}

export function makeCard(message: Message, body: { project_key: string; title: string; description: string }) {
  return bodyOf(api.POST(`${MESSAGE}/cards`, { ...at(pathOf(message)), body }));
}

export function showTyping({ channel_id, thread_id }: Place): void {
  const body = { thread_id: thread_id ?? undefined };
  // Nothing is lost if this is.
  api.PUT("/api/v1/w/{slug}/channels/{id}/typing", { ...at({ id: channel_id }), body }).catch(() => {});
}

/** Where a link to a message leads. */
export function linkTo({ id, channel_id, thread_id }: Message) {
  const search = { thread: thread_id ?? undefined, message: id };
  return { to: "/w/$slug/channels/$id", params: inWorkspace({ id: channel_id }), search } as const;
}

/** Where a link to the replies to a message leads. */
export function linkToThread(message: Message) {
  return { ...linkTo(message), search: { thread: message.id } };
}

function pathOf({ id, channel_id }: Message) {
  return { id: channel_id, message_id: id };
}

async function store(call: Promise<{ data?: Message }>): Promise<void> {
  storeMessage(await bodyOf(call));
}
