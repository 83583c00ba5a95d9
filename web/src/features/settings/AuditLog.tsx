import { useInfiniteQuery } from "@tanstack/react-query";
import { api, bodyOf } from "@/api/client";
import type { AuditEntry } from "@/api/types";
import { inWorkspace } from "@/api/workspace";
import { Avatar } from "@/features/members/Avatar";
import { useMember } from "@/features/members/api";
import { LoadMore, pageByPage } from "@/ui/LoadMore";
import { Section } from "@/ui/Page";
import { Loaded } from "@/ui/states";

export function AuditLog() {
  const log = useInfiniteQuery({
    queryKey: ["audit-log"],
    queryFn: ({ pageParam: cursor }) =>
      bodyOf(api.GET("/api/v1/w/{slug}/audit-log", { params: { path: inWorkspace(), query: { cursor } } })),
    ...pageByPage,
    // Sign-ins make no event, so the log is read afresh on each visit.
    gcTime: 0,
  });
  return (
    <Section title="Audit log" description="Sign-ins, and every change to people, roles, agents and keys.">
      <Loaded query={log}>
        {({ pages }) => (
          <ul className="rows">
            {pages
              .flatMap((page) => page.items)
              .map((entry) => (
                <Row key={entry.id} entry={entry} />
              ))}
          </ul>
        )}
      </Loaded>
      <LoadMore query={log} />
    </Section>
  );
}

function Row({ entry }: { entry: AuditEntry }) {
  const actor = useMember(entry.actor_id);
  return (
    <li className="row min-h-row flex-wrap gap-y-0">
      <Avatar member={actor} />
      <p className="min-w-48 flex-1 wrap-anywhere">
        <span className="font-medium">{actor?.name}</span> {entry.summary}
      </p>
      <time dateTime={entry.at} className="text-meta text-muted tabular-nums max-md:w-full max-md:pl-8">
        {new Date(entry.at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" })}
      </time>
    </li>
  );
}
