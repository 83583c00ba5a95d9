import { useInfiniteQuery, useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { ChevronRight } from "lucide-react";
import type { ComponentType, ReactNode } from "react";
import { LoadMore } from "@/ui/LoadMore";
import { Loaded } from "@/ui/states";
import { type Folder, foldersQuery, type PageSummary, pagesQuery } from "./api";
import { nameOf, parentOf, toggleFolder, useOpenFolders } from "./folders";

interface PageTreeProps {
  root: string;
  PageEntry: ComponentType<{ page: PageSummary }>;
  /** Wraps the button that unfolds a folder. */
  FolderEntry: ComponentType<{ folder: Folder; children: ReactNode }>;
  empty?: ReactNode;
}

/** A folder's folders and pages. Each folder's pages are fetched when it is unfolded. */
export function PageTree({ root, empty, ...entries }: PageTreeProps) {
  const { PageEntry, FolderEntry } = entries;
  const open = useOpenFolders((state) => state.paths);
  const allFolders = useQuery(foldersQuery);
  const pages = useInfiniteQuery(pagesQuery({ folder: root || "/" }));

  return (
    <Loaded query={allFolders}>
      {(all) => (
        <Loaded query={pages}>
          {(items) => {
            const folders = all.filter(({ path }) => parentOf(path) === root).sort(byPath);
            if (folders.length + items.length === 0) return empty;
            return (
              <div className="grid grid-cols-1 gap-px">
                {folders.map((folder) => (
                  <div key={folder.path}>
                    <FolderEntry folder={folder}>
                      <Disclosure path={folder.path} open={open.includes(folder.path)} />
                    </FolderEntry>
                    {open.includes(folder.path) && (
                      <div className="mt-px ml-4 border-l pl-1">
                        <PageTree root={folder.path} {...entries} />
                      </div>
                    )}
                  </div>
                ))}
                {items.map((page) => (
                  <PageEntry key={page.id} page={page} />
                ))}
                <LoadMore query={pages} />
              </div>
            );
          }}
        </Loaded>
      )}
    </Loaded>
  );
}

function Disclosure({ path, open }: { path: string; open: boolean }) {
  return (
    <button
      type="button"
      aria-expanded={open}
      className="flex h-full min-w-0 flex-1 items-center gap-2 rounded-control px-2 font-medium -outline-offset-2"
      onClick={() => toggleFolder(path)}
    >
      <ChevronRight className={clsx("mx-0.5 text-muted transition-transform", open && "rotate-90")} />
      <span className="truncate">{nameOf(path)}</span>
    </button>
  );
}

function byPath(a: Folder, b: Folder): number {
  return a.path.localeCompare(b.path, undefined, { numeric: true });
}
