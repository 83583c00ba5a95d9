import { useQuery } from "@tanstack/react-query";
import { useNavigate, useParams } from "@tanstack/react-router";
import { Pencil, UsersRound } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { hasStatus } from "@/api/problem";
import { inWorkspace } from "@/api/workspace";
import { useTicking } from "@/features/markdown/tasks";
import { Avatar } from "@/features/members/Avatar";
import { MemberName } from "@/features/members/MemberName";
import { useAuthor } from "@/features/timeline/useAuthor";
import { Button } from "@/ui/Button";
import { InlineText } from "@/ui/InlineText";
import { Notice } from "@/ui/Notice";
import { PageBody, PageHeader } from "@/ui/Page";
import { Failure, Skeleton } from "@/ui/states";
import { TimeAgo } from "@/ui/Time";
import { toastError } from "@/ui/toast";
import { Audience } from "./Audience";
import { changePage, pageQuery, type WikiPage } from "./api";
import { confirmDeleting, startSharing } from "./dialogs";
import { FolderTrail } from "./FolderTrail";
import { revealFolder } from "./folders";
import { Outline, useHeadings } from "./Outline";
import { PageComments } from "./PageComments";
import { type PageDraft, PageEditor } from "./PageEditor";
import { PageFiles } from "./PageFiles";
import { PageMenu } from "./PageMenu";
import { PageText } from "./PageText";
import { usePageDraft } from "./usePageDraft";

export function PageScreen() {
  const { id } = useParams({ from: "/w/$slug/pages/$id" });
  const { data, error, refetch } = useQuery(pageQuery(id));
  const page = hasStatus(error, 404) ? undefined : data;
  const { draft, setDraft, kept } = usePageDraft<PageDraft>(id);
  const folder = page?.folder ?? "";
  useEffect(() => revealFolder(folder), [folder]);

  const stranded = draft && <StrandedDraft text={draft.text} onDiscard={() => setDraft(null)} />;
  if (!page) {
    return (
      <>
        <PageHeader title="Page" parent={<FolderTrail folder="" />} />
        <PageBody>
          {error ? <Failure error={error} onRetry={refetch} /> : <Skeleton />}
          {error && stranded}
        </PageBody>
      </>
    );
  }

  const edit = () => setDraft({ text: page.body, version: page.version, files: [] });
  return (
    <>
      <PageHeader title={page.title} parent={<FolderTrail folder={folder} />}>
        {page.can_edit && !draft && (
          <Button variant="ghost" onClick={edit}>
            <Pencil /> <span className="max-md:sr-only">Edit</span>
          </Button>
        )}
        {page.can_manage && !page.trashed && (
          <Button variant="ghost" onClick={() => startSharing(page)}>
            <UsersRound /> <span className="max-md:sr-only">Share</span>
          </Button>
        )}
        <PageMenu page={page} />
      </PageHeader>
      <Article
        page={page}
        notice={!page.can_edit && stranded}
        editor={draft && page.can_edit && <PageEditor page={page} draft={draft} kept={kept} onChange={setDraft} />}
      />
    </>
  );
}

function Article({ page, notice, editor }: { page: WikiPage; notice: ReactNode; editor: ReactNode }) {
  const [text, setText] = useState<HTMLElement | null>(null);
  const headings = useHeadings(text);
  const ticking = useTicking(page.body, (body) => changePage(page.id, { body, version: page.version }));
  const outline = headings.length > 1 && <Outline headings={headings} />;
  return (
    <div className="@container relative min-h-0 flex-1 scroll-pt-4 overflow-y-auto px-4 md:px-8">
      <div className="flex items-start justify-center gap-10 py-5 md:py-10">
        <div className="grid max-w-reading min-w-0 flex-1 grid-cols-1 gap-4">
          {notice}
          <Standing page={page} editing={Boolean(editor)} />
          <Heading page={page} />
          {outline && (
            <details className="@4xl:hidden">
              <summary className="py-1 text-muted max-md:py-3">On this page</summary>
              {outline}
            </details>
          )}
          {editor || (
            <>
              <div ref={setText} className="mt-2 empty:hidden">
                {page.body && <PageText text={ticking.text} onTick={page.can_edit ? ticking.onChange : undefined} />}
                {!page.body && page.files.length === 0 && (
                  <p className="text-reading text-muted">This page is empty.</p>
                )}
              </div>
              <PageFiles page={page} />
            </>
          )}
          <PageComments page={page} />
        </div>
        <div className="sticky top-10 max-h-[80vh] w-48 shrink-0 overflow-y-auto @max-4xl:hidden">{outline}</div>
      </div>
    </div>
  );
}

function Heading({ page }: { page: WikiPage }) {
  const owner = useAuthor(page.owner);
  return (
    <div className="grid grid-cols-1 gap-2">
      <h2 className="text-title font-semibold wrap-anywhere">
        {page.can_edit ? (
          <InlineText
            label="Title"
            value={page.title}
            className="-mx-1.5 w-[calc(100%+0.75rem)] text-title"
            onSave={(title) => changePage(page.id, { title })}
          />
        ) : (
          page.title
        )}
      </h2>
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1 text-muted">
        <span className="flex min-w-0 items-center gap-1.5 text-ink">
          <Avatar member={owner} />
          <span className="sr-only">Owned by</span>
          <MemberName member={owner} />
        </span>
        <span>
          Edited <TimeAgo time={page.edited_at} />
          {page.edited_by.id !== page.owner.id && ` by ${page.edited_by.name}`}
        </span>
        <Audience page={page} />
      </div>
    </div>
  );
}

/** Says why others cannot see the page, with the way out of that. */
function Standing({ page, editing }: { page: WikiPage; editing: boolean }) {
  const navigate = useNavigate();
  if (page.trashed) {
    const toTrash = () => navigate({ to: "/w/$slug/pages", params: inWorkspace(), search: { view: "trash" } });
    const actions = page.can_manage && (
      <>
        <Button onClick={() => changePage(page.id, { trashed: false }).catch(toastError)}>Restore</Button>
        <Button onClick={() => confirmDeleting(page, toTrash)}>Delete for good</Button>
      </>
    );
    return (
      <Notice tone="attention" action={actions}>
        This page is in the trash.
      </Notice>
    );
  }
  if (page.published || editing) return null;
  const publish = page.can_manage && (
    <Button variant="primary" onClick={() => startSharing(page, { publish: true })}>
      Publish…
    </Button>
  );
  return <Notice action={publish}>Only you can see this draft.</Notice>;
}

/** What was being written when the page went out of the writer's reach. */
function StrandedDraft({ text, onDiscard }: { text: string; onDiscard: () => void }) {
  return (
    <div className="grid grid-cols-1 gap-2">
      <Notice tone="attention" action={<Button onClick={onDiscard}>Discard</Button>}>
        You cannot edit this page now. Your unsaved text is kept here.
      </Notice>
      <textarea aria-label="Your unsaved text" readOnly rows={10} value={text} className="input py-2" />
    </div>
  );
}
