export const wikiRoutes = [] as const;
