import type { Comment, DraftPlace, Member } from "@/api/types";
import type { StoredFile } from "@/features/files/api";

/** A comment on a card or on a page. */
export type AnyComment = Omit<Comment, "card_id" | "reactions"> & Partial<Pick<Comment, "reactions">>;

/** What comments need to know of the card or page that they are on. */
export interface Discussion {
  place: DraftPlace;
  mentionable: Member[];
  canComment: boolean;
  /** Members who hear any new comment. */
  listenerIds: (string | null | undefined)[];
  /** Keeps a file that was put in a comment. */
  attach: (file: StoredFile) => Promise<unknown>;
  post: (body: string, parentId?: string) => Promise<unknown>;
  edit: (id: string, body: string) => Promise<unknown>;
  remove: (id: string) => Promise<unknown>;
  /** Left out where the viewer cannot react. */
  react?: (id: string, emoji: string, given: boolean) => Promise<unknown>;
}
