import { useQueryClient } from "@tanstack/react-query";
import { Link, useNavigate } from "@tanstack/react-router";
import { Ellipsis, FolderInput, FolderOpen, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { inWorkspace } from "@/api/workspace";
import { useCan } from "@/features/members/api";
import { plural } from "@/lib/text";
import { Button } from "@/ui/Button";
import { Menu, MenuItem } from "@/ui/Menu";
import { TimeAgo } from "@/ui/Time";
import { Audience } from "./Audience";
import { type Folder, type PageSummary, pageQuery } from "./api";
import { startMovingFolder } from "./dialogs";
import { nameOf } from "./folders";
import { PageIcon } from "./PageIcon";

const rowClass = "flex h-row min-w-0 items-center rounded-control -outline-offset-2 transition-colors hover:bg-hover";

export function PageRow({ page, withFolder }: { page: PageSummary; withFolder?: boolean }) {
  const queryClient = useQueryClient();
  return (
    <Link
      to="/w/$slug/pages/$id"
      params={inWorkspace({ id: page.id })}
      className={`${rowClass} flex-1 gap-2 px-2`}
      onMouseEnter={() => queryClient.prefetchQuery(pageQuery(page.id))}
    >
      <PageIcon page={page} />
      <span className="truncate">{page.title}</span>
      <Audience page={page} />
      {withFolder && <span className="min-w-0 shrink-100 truncate text-meta text-muted">{page.folder}</span>}
      <span className="ml-auto flex shrink-0 gap-3 pl-2 text-meta text-muted">
        <span className="max-w-32 truncate max-md:hidden">{page.owner.name}</span>
        <TimeAgo time={page.updated_at} />
      </span>
    </Link>
  );
}

export function FolderRow({ folder: { path, pages }, children }: { folder: Folder; children: ReactNode }) {
  const navigate = useNavigate();
  const canWrite = useCan("write_pages");
  const here = { params: inWorkspace(), search: { folder: path } };
  const menuButton = (
    <Button variant="ghost" size="icon" aria-label={`Actions for ${nameOf(path)}`}>
      <Ellipsis />
    </Button>
  );
  return (
    <div className={`${rowClass} gap-1`}>
      {children}
      <span className="shrink-0 text-meta text-muted tabular-nums">{plural(pages, "page")}</span>
      <Menu trigger={menuButton} align="end">
        <MenuItem icon={<FolderOpen />} onClick={() => navigate({ to: "/w/$slug/pages", ...here })}>
          Open folder
        </MenuItem>
        {canWrite && (
          <>
            <MenuItem icon={<Plus />} onClick={() => navigate({ to: "/w/$slug/pages/new", ...here })}>
              New page here
            </MenuItem>
            <MenuItem icon={<FolderInput />} onClick={() => startMovingFolder(path)}>
              Rename or move…
            </MenuItem>
          </>
        )}
      </Menu>
    </div>
  );
}
