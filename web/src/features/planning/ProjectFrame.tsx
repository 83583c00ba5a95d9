import { useParams } from "@tanstack/react-router";
import type { ReactNode } from "react";
import type { Project } from "@/api/types";
import { BoardHeader } from "@/features/board/BoardHeader";
import { useProject } from "@/features/projects/api";
import { NotFound } from "@/features/shell/RouteError";

/** The header of the project that the address names, over one of its tabs. */
export function ProjectFrame({ children }: { children: (project: Project) => ReactNode }) {
  const project = useProject(useParams({ strict: false }).key ?? "");
  if (!project) return <NotFound />;
  return (
    <div key={project.id} className="contents">
      <BoardHeader project={project} />
      {children(project)}
    </div>
  );
}
