import { Extension, getSchema, Node } from "@tiptap/core";
import { Code } from "@tiptap/extension-code";
import { TableKit } from "@tiptap/extension-table";
import { StarterKit } from "@tiptap/starter-kit";
import { isFileUrl } from "@/features/files/fileUrl";
import { ListItem } from "./ListItem";

const Image = Node.create({
  name: "image",
  group: "inline",
  inline: true,
  draggable: true,
  addAttributes: () => ({ src: { default: "" }, alt: { default: "" }, title: { default: null } }),
  parseHTML: () => [
    // An address on the writer's own disk would lead nowhere.
    { tag: 'img[src]:not([src^="data:"], [src^="file:"])' },
    { tag: "span[data-image]", getAttrs: (span) => ({ src: span.dataset.image, alt: span.dataset.alt }) },
  ],
  // Loading an outside image would tell its host who is writing.
  renderHTML: ({ node: { attrs } }) =>
    isFileUrl(attrs.src)
      ? ["img", { src: attrs.src, alt: attrs.alt || "Image", title: attrs.title }]
      : [
          "span",
          { "data-image": attrs.src, "data-alt": attrs.alt, title: attrs.title, class: "link" },
          attrs.alt || attrs.src,
        ],
});

const unseen = { rendered: false, keepOnSplit: false, parseHTML: () => null };

/** What is known of the markdown that a block came from. */
const Provenance = Extension.create({
  name: "provenance",
  addGlobalAttributes: () => [
    {
      types: [
        "paragraph",
        "heading",
        "blockquote",
        "codeBlock",
        "horizontalRule",
        "bulletList",
        "orderedList",
        "table",
      ],
      attributes: { origin: { default: null, ...unseen } },
    },
    { types: ["bulletList", "orderedList"], attributes: { loose: { default: false, ...unseen } } },
  ],
});

/** Everything that markdown can hold, and nothing that it cannot. */
export const content = [
  StarterKit.configure({
    underline: false,
    trailingNode: false,
    code: false,
    listItem: false,
    link: {
      openOnClick: false,
      autolink: false,
      markdownLinks: true,
      // Links are never followed here, and one to another program must survive being cut and pasted.
      isAllowedUri: (address) => !["javascript:", "data:", "vbscript:"].includes(URL.parse(address)?.protocol ?? ""),
      HTMLAttributes: { class: "link" },
    },
  }),
  Code.extend({ excludes: "code" }),
  ListItem,
  TableKit,
  Image,
  Provenance,
];

export const schema = getSchema(content);
