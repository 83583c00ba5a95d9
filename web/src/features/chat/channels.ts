import { useQuery } from "@tanstack/react-query";
import { useNavigate } from "@tanstack/react-router";
import { refresh, upsert } from "@/api/cache";
import { api, bodyOf } from "@/api/client";
import { readAll } from "@/api/paging";
import type { components } from "@/api/schema.gen";
import type { Member } from "@/api/types";
import { at, inWorkspace } from "@/api/workspace";
import { useMe, useMembers } from "@/features/members/api";
import { type Channel, channelsQuery, chatKeys, type Participant } from "./api";
import { storeCounts } from "./cache";

type Schemas = components["schemas"];

export function useParticipants(id: string): Member[] {
  const members = useMembers();
  const { data = [] } = useQuery({
    queryKey: chatKeys.participants(id),
    queryFn: () =>
      readAll((query) =>
        api.GET("/api/v1/w/{slug}/channels/{id}/members", { params: { path: inWorkspace({ id }), query } }),
      ),
  });
  return data.map((participant) => asMember(participant, members));
}

/** A guest has no list of members, and knows others only by what the channel says of them. */
export function asMember(participant: Participant, members: Member[]): Member {
  const stranger = {
    title: "",
    role: "member",
    time_zone: "UTC",
    email: null,
    photo_version: 0,
    deactivated: false,
  } as const;
  return members.find(({ id }) => id === participant.id) ?? { ...stranger, ...participant };
}

export function useManages(channel: Channel): boolean {
  const { id, can } = useMe();
  const isMaker = channel.created_by_id === id && can.includes("create_channels");
  return channel.kind !== "dm" && (isMaker || can.includes("manage_channels"));
}

export function useIsArchived(id: string): boolean {
  const select = (all: Channel[]) => all.some((channel) => channel.id === id && channel.archived);
  return useQuery({ ...channelsQuery, select }).data ?? false;
}

export function useOpenChannel() {
  const navigate = useNavigate();
  return ({ id }: Channel) => navigate({ to: "/w/$slug/channels/$id", params: inWorkspace({ id }) });
}

export async function createChannel(body: Schemas["NewChannel"]): Promise<Channel> {
  return upsert(chatKeys.channels, await bodyOf(api.POST("/api/v1/w/{slug}/channels", { ...at(), body })));
}

export async function openDirect(member_id: string): Promise<Channel> {
  return upsert(chatKeys.channels, await bodyOf(api.POST("/api/v1/w/{slug}/dms", { ...at(), body: { member_id } })));
}

export async function updateChannel(id: string, body: Schemas["ChannelChanges"]): Promise<void> {
  storeCounts(await bodyOf(api.PATCH("/api/v1/w/{slug}/channels/{id}", { ...at({ id }), body })));
}

export async function updateReading(id: string, body: Schemas["ReadingChanges"]): Promise<void> {
  storeCounts(await bodyOf(api.PATCH("/api/v1/w/{slug}/channels/{id}/reading", { ...at({ id }), body })));
}

export async function setMembership(id: string, member_id: string, belongs: boolean): Promise<void> {
  const path = "/api/v1/w/{slug}/channels/{id}/members/{member_id}";
  await (belongs ? api.PUT(path, at({ id, member_id })) : api.DELETE(path, at({ id, member_id })));
  refresh(chatKeys.channels);
  refresh(chatKeys.participants(id));
}
