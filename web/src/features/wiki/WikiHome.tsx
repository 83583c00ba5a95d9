import { keepPreviousData, useInfiniteQuery } from "@tanstack/react-query";
import { Link, useSearch } from "@tanstack/react-router";
import { BookOpen, FilePen, Plus, Search, Trash2, Undo2, Upload } from "lucide-react";
import { type ReactNode, useState } from "react";
import { inWorkspace } from "@/api/workspace";
import { useCan } from "@/features/members/api";
import { Button, buttonClass, IconButton } from "@/ui/Button";
import { LoadMore } from "@/ui/LoadMore";
import { PageBody, PageHeader, tabClass } from "@/ui/Page";
import { Empty, Loaded } from "@/ui/states";
import { toast, toastError } from "@/ui/toast";
import { changePage, type PageFilter, type PageSummary, pagesQuery } from "./api";
import { confirmDeleting, startUploading } from "./dialogs";
import { FolderTrail } from "./FolderTrail";
import { nameOf, parentOf } from "./folders";
import { PageTree } from "./PageTree";
import type { WikiSearch } from "./routes";
import { FolderRow, PageRow } from "./rows";

const tabs: { view?: WikiSearch["view"]; label: string; forWriters?: boolean }[] = [
  { label: "All" },
  { view: "recent", label: "Recent" },
  { view: "drafts", label: "Drafts", forWriters: true },
  { view: "trash", label: "Trash", forWriters: true },
];

export function WikiHome() {
  const { view, folder = "" } = useSearch({ from: "/w/$slug/pages" });
  const canWrite = useCan("write_pages");
  const [title, setTitle] = useState("");

  const newPage = (variant: "ghost" | "primary") =>
    canWrite && (
      <Link
        to="/w/$slug/pages/new"
        params={inWorkspace()}
        search={{ folder: folder || undefined }}
        className={buttonClass({ variant })}
      >
        <Plus /> New page
      </Link>
    );
  const noPages = (
    <Empty icon={<BookOpen />} action={newPage("primary")}>
      {canWrite
        ? "No pages here yet. Write down something that the team should know."
        : "No pages are shared with you here yet."}
    </Empty>
  );
  const emptyViews = {
    recent: noPages,
    drafts: (
      <Empty icon={<FilePen />} action={newPage("primary")}>
        You have no drafts.
      </Empty>
    ),
    trash: <Empty icon={<Trash2 />}>The trash is empty.</Empty>,
  };
  const noMatch = (
    <Empty icon={<Search />} action={<Button onClick={() => setTitle("")}>Clear the filter</Button>}>
      No page has that in its title.
    </Empty>
  );

  return (
    <>
      <PageHeader title={nameOf(folder) || "Wiki"} parent={folder && <FolderTrail folder={parentOf(folder)} />}>
        {canWrite && (
          <Button variant="ghost" onClick={() => startUploading(folder)}>
            <Upload /> <span className="max-md:sr-only">Upload</span>
          </Button>
        )}
        {newPage("ghost")}
      </PageHeader>
      <PageBody>
        <div className="grid grid-cols-1 gap-3">
          <div className="flex flex-wrap items-center gap-1">
            {tabs
              .filter(({ forWriters }) => canWrite || !forWriters)
              .map((tab) => (
                <Link
                  key={tab.label}
                  to="/w/$slug/pages"
                  params={inWorkspace()}
                  search={{ view: tab.view }}
                  activeOptions={{ exact: true }}
                  className={tabClass}
                >
                  {tab.label}
                </Link>
              ))}
            <input
              type="search"
              aria-label="Filter by title"
              placeholder="Filter by title"
              maxLength={300}
              value={title}
              className="input max-md:mt-1 md:ml-auto md:w-56"
              onChange={({ target }) => setTitle(target.value)}
            />
          </div>
          {view || title.trim() ? (
            <PageList
              key={view}
              filter={{ title, view: view === "recent" ? undefined : view, order: view && "recent" }}
              empty={view && !title ? emptyViews[view] : noMatch}
            />
          ) : (
            <PageTree root={folder} PageEntry={PageRow} FolderEntry={FolderRow} empty={noPages} />
          )}
        </div>
      </PageBody>
    </>
  );
}

function PageList({ filter, empty }: { filter: PageFilter; empty: ReactNode }) {
  const query = useInfiniteQuery({ ...pagesQuery(filter), placeholderData: keepPreviousData });
  return (
    <Loaded query={query}>
      {(pages) =>
        pages.length === 0 ? (
          empty
        ) : (
          <div className="grid grid-cols-1 gap-px">
            {pages.map((page) => (
              <div key={page.id} className="flex items-center gap-1">
                <PageRow page={page} withFolder />
                {page.trashed && <TrashActions page={page} />}
              </div>
            ))}
            <LoadMore query={query} />
          </div>
        )
      }
    </Loaded>
  );
}

function TrashActions({ page }: { page: PageSummary }) {
  const restore = () => changePage(page.id, { trashed: false }).then(() => toast("Page restored"), toastError);
  return (
    <>
      <IconButton label={`Restore ${page.title}`} onClick={restore}>
        <Undo2 />
      </IconButton>
      <IconButton label={`Delete ${page.title} for good`} onClick={() => confirmDeleting(page)}>
        <Trash2 />
      </IconButton>
    </>
  );
}
