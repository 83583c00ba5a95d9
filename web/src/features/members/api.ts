import { queryOptions, useQuery, useSuspenseQuery } from "@tanstack/react-query";
import { patch, queryClient, refresh, upsert } from "@/api/cache";
import { api, bodyOf } from "@/api/client";
import { keys } from "@/api/keys";
import { readAll } from "@/api/paging";
import type { Me, Member, Permission } from "@/api/types";
import { at, inWorkspace } from "@/api/workspace";

export const meQuery = queryOptions({
  queryKey: keys.me,
  queryFn: () => bodyOf(api.GET("/api/v1/w/{slug}/me", at())),
});

export const membersQuery = queryOptions({
  queryKey: keys.members,
  queryFn: () => readAll((query) => api.GET("/api/v1/w/{slug}/members", { params: { path: inWorkspace(), query } })),
});

export function useMe(): Me {
  return useSuspenseQuery(meQuery).data;
}

export function useCan(permission: Permission): boolean {
  return useMe().can.includes(permission);
}

/** Those who can be picked, which leaves out the deactivated. */
export function useMembers(): Member[] {
  return useSuspenseQuery({ ...membersQuery, select: activeOnly }).data;
}

function activeOnly(members: Member[]): Member[] {
  return members.filter((member) => !member.deactivated);
}

export function useMember(id: string | null | undefined): Member | undefined {
  return useQuery({ ...membersQuery, select: (members) => members.find((member) => member.id === id) }).data;
}

type MemberChanges = Partial<Pick<Member, "name" | "title" | "time_zone" | "role">>;

export async function updateMember(id: string, body: MemberChanges): Promise<void> {
  storeMember(await bodyOf(api.PATCH("/api/v1/w/{slug}/members/{id}", { ...at({ id }), body })));
}

export async function setPhoto(id: string, photo: Blob | null): Promise<void> {
  const path = "/api/v1/w/{slug}/members/{id}/photo";
  if (photo)
    await api.PUT(path, {
      ...at({ id }),
      body: "",
      bodySerializer: () => photo,
      headers: { "Content-Type": photo.type },
    });
  else await api.DELETE(path, at({ id }));
  refresh(keys.members);
}

export function photoUrl({ id, photo_version }: Pick<Member, "id" | "photo_version">): string | undefined {
  return photo_version ? `/api/v1/w/${inWorkspace().slug}/members/${id}/photo?v=${photo_version}` : undefined;
}

export function storeMember(member: Member): void {
  // Events go to everyone, so they leave out the address that only some may see.
  const known = queryClient.getQueryData(membersQuery.queryKey)?.find(({ id }) => id === member.id);
  const whole = upsert(keys.members, { ...member, email: member.email ?? known?.email ?? null });
  patch<Me>(keys.me, (me) => (me.id === member.id ? { ...me, ...whole } : me));

  if (member.is_agent) refresh(keys.agents);
  else if (!whole.email && queryClient.getQueryData(meQuery.queryKey)?.can.includes("manage_people"))
    refresh(keys.members);
}
