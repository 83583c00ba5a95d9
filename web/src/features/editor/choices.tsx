import type { JSONContent } from "@tiptap/core";
import type { ReactNode } from "react";
import type { Hit, Member } from "@/api/types";
import { inWorkspace } from "@/api/workspace";
import { Avatar } from "@/features/members/Avatar";
import { MemberName } from "@/features/members/MemberName";
import { kinds, useHits } from "@/features/search/hits";

const MOST = 6;

export interface Choice {
  key: string;
  row: ReactNode;
  /** What takes the place of the typed text. */
  content: JSONContent;
}

export function useChoices(typed: string, mentionable: Member[]): Choice[] {
  const words = typed.slice(1).toLowerCase();
  const query = typed.startsWith("#") && words.length > 1 ? words : "";
  const found = [useHits(query, "card"), useHits(query, "page")];
  if (query) return found.flatMap(({ data }) => data?.pages[0]?.items.slice(0, MOST / 2) ?? []).map(hitChoice);
  if (!typed.startsWith("@")) return [];
  const matches = ({ handle, name }: Member) =>
    [handle, ...name.toLowerCase().split(" ")].some((word) => word.startsWith(words));
  return mentionable.filter(matches).slice(0, MOST).map(memberChoice);
}

function memberChoice(member: Member): Choice {
  const row = (
    <>
      <Avatar member={member} />
      <MemberName member={member} />
      <span className="ml-auto text-muted">@{member.handle}</span>
    </>
  );
  return { key: member.id, row, content: { type: "text", text: `@${member.handle}` } };
}

function hitChoice({ id, kind, title, label, path }: Hit): Choice {
  const { Icon } = kinds[kind];
  const row = (
    <>
      <Icon className="text-muted" />
      <span className="truncate">{title}</span>
      {kind === "card" && <span className="ml-auto shrink-0 text-muted">{label}</span>}
    </>
  );
  const link = { type: "link", attrs: { href: `/w/${inWorkspace().slug}/${path}` } };
  return {
    key: id,
    row,
    content: kind === "card" ? { type: "text", text: label } : { type: "text", text: title, marks: [link] },
  };
}
