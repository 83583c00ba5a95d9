import { Link } from "@tanstack/react-router";
import { Archive, Plus, Settings2 } from "lucide-react";
import type { Project } from "@/api/types";
import { inWorkspace } from "@/api/workspace";
import { shortcutOf } from "@/features/commands/commands";
import { Avatar } from "@/features/members/Avatar";
import { useCan } from "@/features/members/api";
import { useProjectMembers } from "@/features/projects/api";
import { ProjectIcon } from "@/features/projects/ProjectIcon";
import { Button, buttonClass } from "@/ui/Button";
import { PageHeader } from "@/ui/Page";
import { Tooltip } from "@/ui/Tooltip";

const MOST_FACES = 6;
const iconLinkClass = buttonClass({ variant: "ghost", size: "icon" });

export function BoardHeader({ project, onNewCard }: { project: Project; onNewCard?: () => void }) {
  const { inside } = useProjectMembers(project);
  const canManage = useCan("manage_projects");
  const params = inWorkspace({ key: project.key });

  return (
    <PageHeader title={project.name} icon={<ProjectIcon project={project} />}>
      <div className="mr-2 flex items-center gap-1 text-meta text-muted max-md:hidden">
        {inside.slice(0, MOST_FACES).map((member) => (
          <span key={member.id} title={member.name}>
            <Avatar member={member} />
          </span>
        ))}
        {inside.length > MOST_FACES && `+${inside.length - MOST_FACES}`}
      </div>
      <Tooltip label="Archived cards">
        <Link to="/w/$slug/projects/$key/archive" params={params} aria-label="Archived cards" className={iconLinkClass}>
          <Archive />
        </Link>
      </Tooltip>
      {canManage && (
        <Tooltip label="Project settings">
          <Link
            to="/w/$slug/projects/$key/settings"
            params={params}
            aria-label="Project settings"
            className={iconLinkClass}
          >
            <Settings2 />
          </Link>
        </Tooltip>
      )}
      {onNewCard && (
        <Tooltip label="New card" shortcut={shortcutOf("create")}>
          <Button className="ml-1 max-md:hidden" onClick={onNewCard}>
            <Plus className="-ml-0.5" /> New card
          </Button>
        </Tooltip>
      )}
    </PageHeader>
  );
}
