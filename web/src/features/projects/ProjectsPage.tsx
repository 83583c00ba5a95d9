import { Link } from "@tanstack/react-router";
import { ChevronRight, Plus, SquareKanban } from "lucide-react";
import { inWorkspace } from "@/api/workspace";
import { useCan } from "@/features/members/api";
import { plural } from "@/lib/text";
import { Button } from "@/ui/Button";
import { PageBody, PageHeader } from "@/ui/Page";
import { Empty } from "@/ui/states";
import { useProjects } from "./api";
import { startNewProject } from "./dialogs";
import { ProjectIcon } from "./ProjectIcon";

export function ProjectsPage() {
  const projects = useProjects();
  const create = useCan("create_projects") && (
    <Button variant="ghost" onClick={startNewProject}>
      <Plus /> New project
    </Button>
  );

  return (
    <>
      <PageHeader title="Projects">{create}</PageHeader>
      {projects.length === 0 ? (
        <Empty icon={<SquareKanban />} action={create}>
          You are not in a project yet. Projects appear here as soon as someone adds you.
        </Empty>
      ) : (
        <PageBody>
          <div className="rows">
            {projects.map((project) => (
              <Link
                key={project.id}
                to="/w/$slug/projects/$key"
                params={inWorkspace({ key: project.key })}
                className="row hover:bg-hover"
              >
                <ProjectIcon project={project} />
                <span className="flex-1 truncate font-medium">{project.name}</span>
                <span className="text-muted tabular-nums">
                  {plural(
                    project.columns.reduce((sum, column) => sum + column.card_count, 0),
                    "card",
                  )}
                </span>
                <ChevronRight className="text-muted" />
              </Link>
            ))}
          </div>
        </PageBody>
      )}
    </>
  );
}
