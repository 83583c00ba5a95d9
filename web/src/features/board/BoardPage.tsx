import { useQuery } from "@tanstack/react-query";
import { Navigate, Outlet, useNavigate, useParams, useSearch } from "@tanstack/react-router";
import { type MouseEvent, useEffect, useLayoutEffect } from "react";
import { inWorkspace } from "@/api/workspace";
import { cardQuery, projectKeyOf } from "@/features/cards/api";
import { CardPickerHost } from "@/features/cards/pickers";
import { readFilter, useBoardFilter } from "@/features/planning/filter";
import { rememberProject, useProject } from "@/features/projects/api";
import { NotFound } from "@/features/shell/RouteError";
import { usePhone } from "@/lib/usePhone";
import { Board } from "./Board";
import { narrowBoard } from "./columnQuery";

export function BoardPage() {
  const { key, ref: openRef } = useParams({ strict: false });
  const search = useSearch({ strict: false });
  const project = useProject(key ?? projectKeyOf(openRef ?? ""));
  const navigate = useNavigate();
  const phone = usePhone();
  const covered = Boolean(openRef) && (phone || search.view === "page");

  useEffect(() => project && rememberProject(project), [project]);

  useLayoutEffect(() => {
    if (!openRef) narrowBoard(readFilter(search));
  }, [openRef, search]);
  useEffect(() => () => narrowBoard({}), []);

  // A card that has moved to another project is still found by its old reference.
  const { data: open, error } = useQuery({ ...cardQuery(openRef ?? ""), enabled: Boolean(openRef) });
  if (open && !error && open.project_key !== projectKeyOf(openRef ?? ""))
    return <Navigate to="/w/$slug/cards/$ref" params={inWorkspace({ ref: open.ref })} hash replace />;
  if (!project) return <NotFound />;

  const closeOnBackdrop = (event: MouseEvent) => {
    if (!openRef || (event.target as Element).closest("a, button, textarea")) return;
    void navigate({
      to: "/w/$slug/projects/$key",
      params: inWorkspace({ key: project.key }),
      search: useBoardFilter.getState(),
    });
  };
  return (
    <div className="relative flex min-h-0 flex-1">
      {/* biome-ignore lint/a11y: a shortcut for the mouse; Escape and the close button do the same */}
      <div inert={covered} className="flex min-w-0 flex-1 flex-col" onClick={closeOnBackdrop}>
        <Board key={project.id} project={project} openRef={openRef} />
      </div>
      <Outlet />
      <CardPickerHost key={openRef ?? project.id} project={project} />
    </div>
  );
}
