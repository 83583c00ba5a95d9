import { keepPreviousData, useInfiniteQuery } from "@tanstack/react-query";
import { FileText, MessageCircle, MessageSquare, Paperclip, SquareKanban } from "lucide-react";
import { api, bodyOf } from "@/api/client";
import type { Hit } from "@/api/types";
import { inWorkspace } from "@/api/workspace";
import { pageByPage } from "@/ui/LoadMore";
import { markMatches } from "./markMatches";

export const kinds = {
  card: { label: "Cards", Icon: SquareKanban },
  page: { label: "Pages", Icon: FileText },
  message: { label: "Messages", Icon: MessageCircle },
  comment: { label: "Comments", Icon: MessageSquare },
  file: { label: "Files", Icon: Paperclip },
} satisfies Record<Hit["kind"], object>;

/** No event tells of a change in what a search would find, so hits are never kept. */
export function useHits(q: string, kind: Hit["kind"] | undefined) {
  return useInfiniteQuery({
    queryKey: ["search", q, kind],
    queryFn: ({ pageParam: cursor, signal }) =>
      bodyOf(
        api.GET("/api/v1/w/{slug}/search", {
          params: { path: inWorkspace(), query: { q, kind, cursor, limit: 20 } },
          signal,
        }),
      ),
    ...pageByPage,
    enabled: q !== "",
    gcTime: 0,
    placeholderData: keepPreviousData,
  });
}

export function HitRow({ hit, query }: { hit: Hit; query: string }) {
  const { Icon } = kinds[hit.kind];
  return (
    <>
      <Icon className="mt-0.5 self-start text-muted" />
      <span className="min-w-0 flex-1">
        <span className="block truncate font-medium">
          <Marked text={hit.title} query={query} />
        </span>
        <span className="block truncate text-meta text-muted empty:hidden">
          <Marked text={hit.snippet} query={query} />
        </span>
      </span>
      {hit.label !== hit.title && <span className="max-w-32 self-start truncate text-muted">{hit.label}</span>}
    </>
  );
}

function Marked({ text, query }: { text: string; query: string }) {
  return markMatches(text, query).map(({ at, part, matches }) =>
    matches ? (
      <mark key={at} className="bg-transparent font-semibold text-accent">
        {part}
      </mark>
    ) : (
      part
    ),
  );
}
