import { useProjects } from "@/features/projects/api";
import { Tag } from "@/ui/Tag";
import type { PageSummary } from "./api";

/** Marks a page that not everyone sees, or that needs care. */
export function Audience({ page }: { page: PageSummary }) {
  const project = useProjects().find(({ id }) => id === page.project_id);
  const labels = { workspace: undefined, project: project?.key ?? "Project", members: "Private" };
  const label = page.published ? labels[page.visibility] : "Draft";
  return (
    <>
      {label && <Tag>{label}</Tag>}
      {page.holds_phi && (
        <Tag tone="attention" title="Holds protected health information">
          PHI
        </Tag>
      )}
    </>
  );
}
