const PAGE_LINK = /(https?:\/\/[^/\s]+)?\/w\/([\w-]+)\/pages\/([0-9a-v]{20})\b/g;
const MAX_PREVIEWS = 5;

/** The ids of this workspace's pages that a text links to, unless they are so many that it is a list of them. */
export function linkedPageIds(text: string, origin: string, slug: string): string[] {
  const ours = [...text.matchAll(PAGE_LINK)].filter((link) => (link[1] ?? origin) === origin && link[2] === slug);
  const ids = [...new Set(ours.flatMap((link) => link[3] ?? []))];
  return ids.length > MAX_PREVIEWS ? [] : ids;
}
