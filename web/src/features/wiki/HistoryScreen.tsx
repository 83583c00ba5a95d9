import { useInfiniteQuery, useMutation, useQueries, useQuery } from "@tanstack/react-query";
import { Link, useNavigate, useParams, useSearch } from "@tanstack/react-router";
import clsx from "clsx";
import { useState } from "react";
import { inWorkspace } from "@/api/workspace";
import { Avatar } from "@/features/members/Avatar";
import { MemberName } from "@/features/members/MemberName";
import { useAuthor } from "@/features/timeline/useAuthor";
import { Button } from "@/ui/Button";
import { LoadMore } from "@/ui/LoadMore";
import { PageBody, PageHeader, tabClass } from "@/ui/Page";
import { Loaded } from "@/ui/states";
import { TimeAgo } from "@/ui/Time";
import { toastError } from "@/ui/toast";
import { historyQuery, type PageVersion, pageQuery, restoreVersion, textQuery, type WikiPage } from "./api";
import { Diff } from "./Diff";
import { PageText } from "./PageText";

const modes = { changes: "What it changed", since: "Changes since", text: "Whole text" };
type Mode = keyof typeof modes;

export function HistoryScreen() {
  const { id } = useParams({ from: "/w/$slug/pages/$id/history" });
  const { version } = useSearch({ from: "/w/$slug/pages/$id/history" });
  const query = useQuery(pageQuery(id));
  return (
    <Loaded query={query}>
      {(page) => {
        const chosen = version ?? page.version;
        const back = (
          <Link to="/w/$slug/pages/$id" params={inWorkspace({ id })} activeOptions={{ exact: true }}>
            {page.title}
          </Link>
        );
        return (
          <>
            <PageHeader title="History" parent={back} />
            <div className="flex min-h-0 flex-1 flex-col md:flex-row-reverse">
              <VersionList id={id} chosen={chosen} />
              <PageBody>
                <VersionView page={page} version={chosen} />
              </PageBody>
            </div>
          </>
        );
      }}
    </Loaded>
  );
}

function VersionList({ id, chosen }: { id: string; chosen: number }) {
  const query = useInfiniteQuery(historyQuery(id));
  return (
    <nav
      aria-label="Versions"
      className="grid shrink-0 grid-cols-1 content-start gap-px overflow-y-auto p-2 max-md:max-h-44 max-md:border-b md:w-65 md:border-l"
    >
      <Loaded query={query}>
        {(versions) =>
          versions.map((saved) => (
            <VersionLink key={saved.version} id={id} saved={saved} isChosen={saved.version === chosen} />
          ))
        }
      </Loaded>
      <LoadMore query={query} />
    </nav>
  );
}

function VersionLink({ id, saved, isChosen }: { id: string; saved: PageVersion; isChosen: boolean }) {
  const author = useAuthor(saved.author);
  return (
    <Link
      to="/w/$slug/pages/$id/history"
      params={inWorkspace({ id })}
      search={{ version: saved.version }}
      replace
      className={clsx(
        "flex items-center gap-2.5 rounded-control p-2 -outline-offset-2 transition-colors",
        isChosen ? "bg-selected" : "hover:bg-hover",
      )}
    >
      <Avatar member={author} size="medium" />
      <span className="grid min-w-0 font-medium">
        <MemberName member={author} />
        <span className="text-meta font-normal text-muted">
          Version {saved.version}
          {saved.restored_from && `, restoring ${saved.restored_from}`} · <TimeAgo time={saved.created_at} />
        </span>
      </span>
    </Link>
  );
}

function VersionView({ page, version }: { page: WikiPage; version: number }) {
  const { id } = page;
  const navigate = useNavigate();
  const [mode, setMode] = useState<Mode>("changes");
  const previous = version > page.first_version ? version - 1 : 0;
  const [before, text] = useQueries({ queries: [textQuery(id, previous), textQuery(id, version)] });
  const restore = useMutation({
    mutationFn: () => restoreVersion(id, version),
    onSuccess: () => navigate({ to: "/w/$slug/pages/$id", params: inWorkspace({ id }) }),
    onError: toastError,
  });

  return (
    <section aria-label={`Version ${version}`} className="grid grid-cols-1 gap-3">
      <div className="flex min-h-control items-center justify-between gap-2">
        <h2 className="text-section font-semibold">
          Version {version} {version === page.version && <span className="font-normal text-muted">(current)</span>}
        </h2>
        {page.can_edit && text.data !== undefined && text.data !== page.body && (
          <Button variant="primary" busy={restore.isPending} onClick={() => restore.mutate()}>
            Restore this version
          </Button>
        )}
      </div>
      <div className="flex flex-wrap gap-1">
        {Object.entries(modes).map(([value, label]) => (
          <button
            key={value}
            type="button"
            aria-current={value === mode || undefined}
            className={tabClass}
            onClick={() => setMode(value as Mode)}
          >
            {label}
          </button>
        ))}
      </div>
      <Loaded key={`${version} ${mode}`} query={text}>
        {(body) => {
          if (mode === "text") return <PageText text={body} />;
          if (mode === "since") return <Diff before={body} after={page.body} />;
          return <Loaded query={before}>{(previous) => <Diff before={previous} after={body} />}</Loaded>;
        }}
      </Loaded>
    </section>
  );
}
