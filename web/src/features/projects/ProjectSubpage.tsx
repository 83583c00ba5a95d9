import { useParams } from "@tanstack/react-router";
import type { ReactNode } from "react";
import type { Project } from "@/api/types";
import { NotFound } from "@/features/shell/RouteError";
import { PageBody, PageHeader } from "@/ui/Page";
import { useProject } from "./api";
import { ProjectIcon, ProjectLink } from "./ProjectIcon";

/** A page under the project that the address names. */
export function ProjectSubpage({ title, children }: { title: string; children: (project: Project) => ReactNode }) {
  const project = useProject(useParams({ strict: false }).key ?? "");
  if (!project) return <NotFound />;
  return (
    <>
      <PageHeader title={title} icon={<ProjectIcon project={project} />} parent={<ProjectLink project={project} />} />
      <PageBody key={project.id}>{children(project)}</PageBody>
    </>
  );
}
