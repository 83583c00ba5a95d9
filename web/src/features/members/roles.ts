import type { Member, Role } from "@/api/types";

export const roleLabels = {
  owner: "Owner",
  administrator: "Administrator",
  manager: "Manager",
  member: "Member",
  commenter: "Commenter",
  reader: "Reader",
  guest: "Guest",
} satisfies Record<Role, string>;

/** Owners and administrators see every project and every run. */
export function oversees(member: Pick<Member, "role">): boolean {
  return member.role === "owner" || member.role === "administrator";
}

/** The roles that `granter` may hand to a person: only an owner makes another owner. */
export function grantableRoles(granter: Pick<Member, "role">): Record<string, string> {
  const { owner, ...belowOwner } = roleLabels;
  return granter.role === "owner" ? { owner, ...belowOwner } : belowOwner;
}
