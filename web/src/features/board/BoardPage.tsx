import { useQuery } from "@tanstack/react-query";
import { Navigate, Outlet, useParams, useSearch } from "@tanstack/react-router";
import { type MouseEvent, useEffect } from "react";
import { inWorkspace } from "@/api/workspace";
import { cardQuery, projectKeyOf } from "@/features/cards/api";
import { CardPickerHost } from "@/features/cards/pickers";
import { useCloseCard } from "@/features/cards/useCloseCard";
import { rememberProject, useProject } from "@/features/projects/api";
import { NotFound } from "@/features/shell/RouteError";
import { usePhone } from "@/lib/usePhone";
import { Board } from "./Board";
import { useNarrowedBoard } from "./useNarrowedBoard";

export function BoardPage() {
  const { key, ref: openRef } = useParams({ strict: false });
  const search = useSearch({ strict: false });
  const project = useProject(key ?? projectKeyOf(openRef ?? ""));
  const closeCard = useCloseCard(project?.key ?? "");
  const phone = usePhone();
  const covered = Boolean(openRef) && (phone || search.view === "page");

  useEffect(() => project && rememberProject(project), [project]);

  useNarrowedBoard(openRef ? undefined : search);

  // A card that has moved to another project is still found by its old reference.
  const { data: open, error } = useQuery({ ...cardQuery(openRef ?? ""), enabled: Boolean(openRef) });
  if (open && !error && open.project_key !== projectKeyOf(openRef ?? ""))
    return <Navigate to="/w/$slug/cards/$ref" params={inWorkspace({ ref: open.ref })} hash replace />;
  if (!project) return <NotFound />;

  const closeOnBackdrop = (event: MouseEvent) => {
    if (openRef && !(event.target as Element).closest("a, button, textarea")) closeCard();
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
