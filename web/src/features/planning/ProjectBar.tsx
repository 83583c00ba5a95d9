import { Link, useNavigate } from "@tanstack/react-router";
import { Bookmark, ListFilter, X } from "lucide-react";
import type { ReactNode } from "react";
import type { Project } from "@/api/types";
import { inWorkspace } from "@/api/workspace";
import { useCan } from "@/features/members/api";
import { Button, IconButton } from "@/ui/Button";
import { openDialog } from "@/ui/dialogs";
import { tabClass } from "@/ui/Page";
import { isNarrowed, type ListSearch, readFilter } from "./filter";

export const layouts = { board: "/w/$slug/projects/$key", list: "/w/$slug/projects/$key/list" } as const;

export interface Looking {
  project: Project;
  layout: keyof typeof layouts;
  search: ListSearch;
}

const loadMenus = () => import("./viewMenus");

/** The ways to look at a project, and on a board or a list, what narrows it. */
export function ProjectBar({ children, ...looking }: Partial<Looking> & { project: Project; children?: ReactNode }) {
  const { project, layout, search = {} } = looking;
  const link = { params: inWorkspace({ key: project.key }), className: tabClass };
  const activeOptions = { exact: true, includeSearch: false };
  return (
    <div className="flex shrink-0 flex-wrap items-center gap-1 border-b px-2 py-1.5">
      <Link to={layouts.board} search={readFilter(search)} activeOptions={activeOptions} {...link}>
        Board
      </Link>
      <Link to={layouts.list} search={search} activeOptions={activeOptions} {...link}>
        List
      </Link>
      <Link to="/w/$slug/projects/$key/sprints" {...link}>
        Sprints
      </Link>
      {useCan("view_reports") && (
        <Link to="/w/$slug/projects/$key/report" {...link}>
          Report
        </Link>
      )}
      <span className="flex-1" />
      {children}
      {layout && <Narrowing project={project} layout={layout} search={search} />}
    </div>
  );
}

function Narrowing(looking: Looking) {
  const show = useShow(looking.project);
  const count = Object.keys(readFilter(looking.search)).length;
  const opener = (name: "FilterMenu" | "ViewsMenu") => (event: React.MouseEvent<HTMLElement>) =>
    openDialog(
      loadMenus().then((menus) => menus[name]),
      { ...looking, anchor: event.currentTarget },
    );
  return (
    <>
      <Button variant={count ? "secondary" : "ghost"} aria-haspopup="menu" onClick={opener("FilterMenu")}>
        <ListFilter /> <span className="max-md:sr-only">Filter</span>{" "}
        {count > 0 && <span className="text-accent">{count}</span>}
      </Button>
      {isNarrowed(looking.search) && (
        <IconButton label="Clear the filter" onClick={() => show(looking.layout, {})}>
          <X />
        </IconButton>
      )}
      <Button variant="ghost" aria-haspopup="menu" onClick={opener("ViewsMenu")}>
        <Bookmark /> <span className="max-md:sr-only">Views</span>
      </Button>
    </>
  );
}

export function useShow(project: Project) {
  const navigate = useNavigate();
  return (layout: Looking["layout"], search: ListSearch) =>
    navigate({ to: layouts[layout], params: inWorkspace({ key: project.key }), search });
}
