import type { Root } from "mdast";
import { findAndReplace } from "mdast-util-find-and-replace";
import { MENTION } from "./mentions";

const CARD_REF = /\b([A-Z][A-Z0-9]*)-\d+\b/g;

interface Known {
  slug: string;
  handles: string[];
  projectKeys: string[];
}

/** A remark plugin that marks mentions of members and links references to cards. */
export function remarkReferences({ slug, handles, projectKeys }: Known) {
  const mention = (value: string, handle: string) =>
    handles.includes(handle.toLowerCase()) && {
      type: "strong" as const,
      data: { hName: "span", hProperties: { className: ["mention"] } },
      children: [{ type: "text" as const, value }],
    };
  const cardLink = (value: string, key: string) =>
    projectKeys.includes(key) && {
      type: "link" as const,
      url: `/w/${slug}/cards/${value}`,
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
