const PAGE_LINK = /(https?:\/\/[^/\s]+)?\/w\/([\w-]+)\/pages\/([0-9a-v]{20})\b/g;
const MAX_PREVIEWS = 5;

/** The ids of the first few of this workspace's pages that a text links to. */
export function linkedPageIds(text: string, origin: string, slug: string): string[] {
  const ours = [...text.matchAll(PAGE_LINK)].filter((link) => (link[1] ?? origin) === origin && link[2] === slug);
  return [...new Set(ours.flatMap((link) => link[3] ?? []))].slice(0, MAX_PREVIEWS);
}
