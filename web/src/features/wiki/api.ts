import { infiniteQueryOptions, queryOptions } from "@tanstack/react-query";
import { queryClient, refresh } from "@/api/cache";
import { api, bodyOf } from "@/api/client";
import { readAll } from "@/api/paging";
import type { components, operations } from "@/api/schema.gen";
import { at, inWorkspace } from "@/api/workspace";
import { pageByPage } from "@/ui/LoadMore";
import { wikiKeys } from "./keys";

type Schemas = components["schemas"];
export type WikiPage = Schemas["Page"];
export type PageSummary = Schemas["PageSummary"];
export type PageChanges = Schemas["PageChanges"];
export type PageVersion = Schemas["PageVersionSummary"];
export type Folder = Schemas["Folder"];
export type PageFilter = NonNullable<operations["list-pages"]["parameters"]["query"]>;

export const foldersQuery = queryOptions({
  queryKey: [...wikiKeys.lists, "folders"],
  queryFn: () =>
    readAll((query) => api.GET("/api/v1/w/{slug}/page-folders", { params: { path: inWorkspace(), query } })),
});

export function pagesQuery(filter: PageFilter) {
  return infiniteQueryOptions({
    ...pageByPage,
    queryKey: [...wikiKeys.lists, filter],
    queryFn: ({ pageParam: cursor }) =>
      bodyOf(
        api.GET("/api/v1/w/{slug}/pages", {
          params: { path: inWorkspace(), query: { ...filter, cursor, limit: 100 } },
        }),
      ),
    select: (data) => data.pages.flatMap((page) => page.items),
  });
}

export function pageQuery(id: string) {
  return queryOptions({
    queryKey: wikiKeys.page(id),
    queryFn: () => bodyOf(api.GET("/api/v1/w/{slug}/pages/{id}", at({ id }))),
  });
}

export function historyQuery(id: string) {
  return infiniteQueryOptions({
    ...pageByPage,
    queryKey: wikiKeys.history(id),
    queryFn: ({ pageParam: cursor }) =>
      bodyOf(
        api.GET("/api/v1/w/{slug}/pages/{id}/versions", { params: { path: inWorkspace({ id }), query: { cursor } } }),
      ),
    select: (data) => data.pages.flatMap((page) => page.items),
  });
}

/** A version's text. Before the first there was none. */
export function textQuery(id: string, version: number) {
  return queryOptions({
    queryKey: wikiKeys.version(id, version),
    queryFn: async () =>
      version === 0
        ? ""
        : (await bodyOf(api.GET("/api/v1/w/{slug}/pages/{id}/versions/{version}", at({ id, version })))).body,
  });
}

export function createPage(body: Schemas["NewPage"]) {
  return store(api.POST("/api/v1/w/{slug}/pages", { ...at(), body }));
}

export function changePage(id: string, body: PageChanges) {
  return store(api.PATCH("/api/v1/w/{slug}/pages/{id}", { ...at({ id }), body }));
}

export function restoreVersion(id: string, version: number) {
  return store(api.POST("/api/v1/w/{slug}/pages/{id}/versions/{version}/restore", at({ id, version })));
}

export async function deletePage(id: string): Promise<void> {
  await api.DELETE("/api/v1/w/{slug}/pages/{id}", at({ id }));
  refresh(wikiKeys.lists);
}

export async function moveFolder(from: string, to: string): Promise<Folder> {
  const moved = await bodyOf(api.POST("/api/v1/w/{slug}/page-folders/move", { ...at(), body: { from, to } }));
  refresh(wikiKeys.lists);
  return moved;
}

async function store(call: Promise<{ data?: WikiPage }>): Promise<WikiPage> {
  const page = await bodyOf(call);
  // Someone else's later save may have been fetched while this answer was on its way.
  queryClient.setQueryData(pageQuery(page.id).queryKey, (known) =>
    known && Date.parse(known.updated_at) > Date.parse(page.updated_at) ? known : page,
  );
  refresh(wikiKeys.lists);
  refresh(wikiKeys.history(page.id));
  return page;
}
