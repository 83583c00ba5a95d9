import { Outlet, useParams, useSearch } from "@tanstack/react-router";
import { useEffect } from "react";
import { projectKeyOf } from "@/features/cards/api";
import { CardPickerHost } from "@/features/cards/pickers";
import { lastProject, useProject } from "@/features/projects/api";
import { NotFound } from "@/features/shell/RouteError";
import { usePhone } from "@/lib/usePhone";
import { Board } from "./Board";

export function BoardPage() {
  const { key, ref: openRef } = useParams({ strict: false });
  const { view } = useSearch({ strict: false });
  const project = useProject(key ?? projectKeyOf(openRef ?? ""));
  const phone = usePhone();
  const covered = Boolean(openRef) && (phone || view === "page");

  useEffect(() => project && lastProject.set(project.id), [project]);

  if (!project) return <NotFound />;
  return (
    <div className="relative flex min-h-0 flex-1">
      <div inert={covered} className="flex min-w-0 flex-1 flex-col">
        <Board key={project.id} project={project} openRef={openRef} />
      </div>
      <Outlet />
      <CardPickerHost key={openRef ?? project.id} project={project} />
    </div>
  );
}
