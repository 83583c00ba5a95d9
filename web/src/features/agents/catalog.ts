import { queryOptions } from "@tanstack/react-query";
import { api } from "@/api/client";
import { keys } from "@/api/keys";
import { readAll } from "@/api/paging";
import { at } from "@/api/workspace";

export const providersQuery = queryOptions({
  queryKey: ["providers"],
  queryFn: () => readAll(() => api.GET("/api/v1/providers")),
});

export const personasQuery = queryOptions({
  queryKey: ["personas"],
  queryFn: () => readAll(() => api.GET("/api/v1/personas")),
});

export const toolsQuery = queryOptions({
  queryKey: ["tools"],
  queryFn: () => readAll(() => api.GET("/api/v1/tools")),
});

export const providerKeysQuery = queryOptions({
  queryKey: keys.providerKeys,
  queryFn: () => readAll(() => api.GET("/api/v1/w/{slug}/provider-keys", at())),
  // No event tells of a changed key.
  staleTime: 0,
});
