import { Link } from "@tanstack/react-router";
import type { Project } from "@/api/types";
import { inWorkspace } from "@/api/workspace";

export function ProjectIcon({ project }: { project: Project }) {
  return (
    <span
      aria-hidden="true"
      data-letter={project.key[0]}
      className="grid size-5 shrink-0 place-items-center rounded-control border border-line-strong bg-card text-[10px] leading-none font-semibold text-muted before:content-[attr(data-letter)]"
    />
  );
}

export function ProjectLink({ project }: { project: Project }) {
  return (
    <Link to="/w/$slug/projects/$key" params={inWorkspace({ key: project.key })} activeOptions={{ exact: true }}>
      {project.name}
    </Link>
  );
}
