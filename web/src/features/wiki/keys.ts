/** Where the wiki's data lives in the query cache. */
export const wikiKeys = {
  lists: ["page-lists"],
  previews: ["page-previews"],
  page: (id: string) => ["page", id],
  history: (id: string) => ["page-history", id],
  version: (id: string, version: number) => ["page-version", id, version],
  comments: (id: string) => ["page-comments", id],
} as const;
