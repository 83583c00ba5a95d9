import { api } from "@/api/client";
import type { CardPatch, Priority, Project } from "@/api/types";
import { at } from "@/api/workspace";
import { priorityLabels } from "@/features/cards/PriorityIcon";
import { useCan } from "@/features/members/api";
import { useLabels, useSprints } from "@/features/planning/api";
import { useProjectMembers } from "@/features/projects/api";
import { plural } from "@/lib/text";
import { Button } from "@/ui/Button";
import { Menu, MenuItem } from "@/ui/Menu";
import { toast, toastError } from "@/ui/toast";
import { MOST_SELECTED } from "./useSelection";

type Option = [label: string, changes: CardPatch];

export function BulkBar({ project, refs }: { project: Project; refs: string[] }) {
  const members = useProjectMembers(project).inside;
  const sprints = useSprints(project.key).data ?? [];
  const menus: Record<string, Option[]> = {
    Move: project.columns.map(({ id, name }) => [name, { column: id }]),
    Assign: [["No one", { assignee_id: null }], ...members.map(({ id, name }): Option => [name, { assignee_id: id }])],
    Priority: Object.entries(priorityLabels).map(([priority, label]) => [label, { priority: priority as Priority }]),
    Label: useLabels(project.key).map((label) => [label, { add_labels: [label] }]),
    Sprint: sprints.length
      ? [["No sprint", { sprint_id: null }], ...sprints.map(({ id, name }): Option => [name, { sprint_id: id }])]
      : [],
  };
  const apply = (changes: CardPatch) =>
    api
      .PATCH("/api/v1/w/{slug}/cards", { ...at(), body: { refs, changes } })
      .then(() => toast(`Changed ${plural(refs.length, "card")}`), toastError);

  return (
    <fieldset
      aria-label="Selected cards"
      disabled={refs.length > MOST_SELECTED}
      className="flex min-w-0 items-center gap-1.5 overflow-x-auto border-t px-3.5 py-2"
    >
      <span className="mr-auto pr-2 font-medium whitespace-nowrap">
        {refs.length} selected
        {refs.length >= MOST_SELECTED && <span className="font-normal text-muted"> · {MOST_SELECTED} at most</span>}
      </span>
      {Object.entries(menus)
        .filter(([, options]) => options.length > 0)
        .map(([title, options]) => (
          <Menu key={title} trigger={<Button>{title}</Button>} align="end">
            {options.map(([label, changes]) => (
              <MenuItem key={JSON.stringify(changes)} onClick={() => apply(changes)}>
                {label}
              </MenuItem>
            ))}
          </Menu>
        ))}
      {useCan("archive_cards") && <Button onClick={() => apply({ archived: true })}>Archive</Button>}
    </fieldset>
  );
}
