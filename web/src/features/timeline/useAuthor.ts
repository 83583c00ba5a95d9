import type { Comment, Member } from "@/api/types";
import { useMember } from "@/features/members/api";

const unlisted = {
  title: "",
  role: "member",
  time_zone: "UTC",
  email: null,
  photo_version: 0,
  deactivated: false,
} as const;

/** The member who wrote something, or nobody for a notice. A guest cannot list members, and knows only what came with the text. */
export function useAuthor(author: Comment["author"]): Member | undefined {
  return useMember(author?.id) ?? (author?.id ? { ...unlisted, ...author } : undefined);
}
