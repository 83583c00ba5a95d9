import type { Root } from "mdast";
import { findAndReplace } from "mdast-util-find-and-replace";
import { inWorkspace } from "@/api/workspace";
import { useMembers } from "@/features/members/api";
import { useProjects } from "@/features/projects/api";
import { MENTION } from "./mentions";

const CARD_REF = /\b([A-Z][A-Z0-9]*)-\d+\b/g;

export interface KnownNames {
  isHandle: (handle: string) => boolean;
  isProjectKey: (key: string) => boolean;
}

export function useKnownNames(): KnownNames {
  const members = useMembers();
  const projects = useProjects();
  return {
    isHandle: (typed) => [{ handle: "all" }, ...members].some(({ handle }) => handle === typed.toLowerCase()),
    isProjectKey: (typed) => projects.some(({ key }) => key === typed),
  };
}

/** A remark plugin that marks mentions of members and links references to cards. */
export function remarkReferences({ isHandle, isProjectKey }: KnownNames) {
  const mention = (value: string, handle: string) =>
    isHandle(handle) && {
      type: "strong" as const,
      data: { hName: "span", hProperties: { className: ["mention"] } },
      children: [{ type: "text" as const, value }],
    };
  const cardLink = (value: string, key: string) =>
    isProjectKey(key) && {
      type: "link" as const,
      url: `/w/${inWorkspace().slug}/cards/${value}`,
      children: [{ type: "text" as const, value }],
    };

  return (tree: Root) =>
    findAndReplace(
      tree,
      [
        [MENTION, mention],
        [CARD_REF, cardLink],
      ],
      { ignore: ["link", "linkReference"] },
    );
}

/** Where a text has mentions and card references, with the class that dresses each. */
export function namesIn(text: string, { isHandle, isProjectKey }: KnownNames) {
  const find = (pattern: RegExp, isKnown: (name: string) => boolean, className: string) =>
    [...text.matchAll(pattern)]
      .filter(([, name = ""]) => isKnown(name))
      .map(({ 0: whole, index }) => ({ from: index, to: index + whole.length, className }));
  return [...find(MENTION, isHandle, "mention"), ...find(CARD_REF, isProjectKey, "link")];
}
