import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { inWorkspace } from "@/api/workspace";
import { entryClass } from "@/features/shell/SidebarGroup";
import type { PageSummary } from "./api";
import { PageIcon } from "./PageIcon";
import { PageTree } from "./PageTree";

export default function SidebarTree() {
  return <PageTree root="" PageEntry={PageEntry} FolderEntry={FolderEntry} />;
}

function PageEntry({ page }: { page: PageSummary }) {
  return (
    <Link to="/w/$slug/pages/$id" params={inWorkspace({ id: page.id })} title={page.title} className={entryClass}>
      <PageIcon page={page} />
      <span className="truncate">{page.title}</span>
    </Link>
  );
}

function FolderEntry({ children }: { children: ReactNode }) {
  return <div className="flex h-field rounded-control transition-colors hover:bg-hover">{children}</div>;
}
