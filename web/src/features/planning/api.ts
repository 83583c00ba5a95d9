import { useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { api, bodyOf } from "@/api/client";
import { keys } from "@/api/keys";
import { readAll } from "@/api/paging";
import type { operations } from "@/api/schema.gen";
import { inWorkspace } from "@/api/workspace";
import { pageByPage } from "@/ui/LoadMore";

export type CardQuery = NonNullable<operations["find-cards-across-projects"]["parameters"]["query"]>;

/** Cards from any columns and projects. Any change to a card has the list read again. */
export function useFoundCards(query: CardQuery, enabled = true) {
  const found = useInfiniteQuery({
    queryKey: [...keys.foundCards, query],
    enabled,
    queryFn: ({ pageParam: cursor }) =>
      bodyOf(
        api.GET("/api/v1/w/{slug}/cards", {
          params: { path: inWorkspace(), query: { ...query, cursor } },
          querySerializer: { array: { style: "form", explode: false } },
        }),
      ),
    ...pageByPage,
  });
  return { found, cards: found.data?.pages.flatMap((page) => page.items) ?? [], total: found.data?.pages[0]?.total };
}

export function useSprints(key: string) {
  return useQuery({
    queryKey: [...keys.planning, "sprints", key],
    queryFn: () =>
      readAll((query) =>
        api.GET("/api/v1/w/{slug}/projects/{key}/sprints", { params: { path: inWorkspace({ key }), query } }),
      ),
  });
}

export function useLabels(key: string): string[] {
  const labels = useQuery({
    queryKey: [...keys.planning, "labels", key],
    queryFn: () =>
      readAll((query) =>
        api.GET("/api/v1/w/{slug}/projects/{key}/labels", { params: { path: inWorkspace({ key }), query } }),
      ),
  });
  return labels.data ?? [];
}
