import { useQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { FileText } from "lucide-react";
import { api, bodyOf, commaSeparated } from "@/api/client";
import { inWorkspace } from "@/api/workspace";
import { wikiKeys } from "./keys";

export default function PreviewCards({ ids }: { ids: string[] }) {
  const { data } = useQuery({
    queryKey: [...wikiKeys.previews, ids],
    queryFn: () =>
      bodyOf(
        api.GET("/api/v1/w/{slug}/page-previews", {
          params: { path: inWorkspace(), query: { ids } },
          ...commaSeparated,
        }),
      ),
  });
  return data?.items.map(({ id, title, owner, excerpt }) => (
    <Link
      key={id}
      to="/w/$slug/pages/$id"
      params={inWorkspace({ id })}
      className="grid w-full max-w-120 grid-cols-1 gap-1 rounded-card border bg-canvas px-3 py-2.5 text-ui transition-colors hover:border-line-strong"
    >
      <span className="flex items-center gap-2">
        <FileText className="text-muted" />
        <span className="truncate font-medium">{title}</span>
        <span className="ml-auto max-w-1/3 shrink-0 truncate text-meta text-muted">{owner.name}</span>
      </span>
      {excerpt && <span className="line-clamp-3 whitespace-pre-line text-muted wrap-anywhere">{excerpt}</span>}
    </Link>
  ));
}
