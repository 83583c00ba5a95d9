import { Archive, ArrowUpToLine } from "lucide-react";
import type { CardSummary, Member, Priority, Project } from "@/api/types";
import { Avatar } from "@/features/members/Avatar";
import { useCan } from "@/features/members/api";
import { memberItem } from "@/features/members/MemberName";
import { addProjectMember, useProjectMembers } from "@/features/projects/api";
import { MenuChoice, MenuChoices, MenuItem, MenuSection } from "@/ui/Menu";
import { Picker, type PickerPlacement } from "@/ui/Picker";
import { toastError } from "@/ui/toast";
import { CategoryIcon } from "./CategoryIcon";
import { cardAbove } from "./cache";
import { assignCard, moveCard, setArchived, setPriority } from "./edits";
import { PriorityIcon, priorityLabels } from "./PriorityIcon";

type Props = PickerPlacement & { project: Project; card: CardSummary };

export const pickers = { assignee: AssigneePicker, column: MovePicker, priority: PriorityPicker };

function AssigneePicker({ project, card, ...placement }: Props) {
  const { inside, outside } = useProjectMembers(project);
  const canAdd = useCan("manage_projects");
  const addAndAssign = (member: Member) =>
    addProjectMember(project.key, member.id).then(() => assignCard(card, member), toastError);

  return (
    <Picker label="Assign to" {...placement}>
      <MenuChoices value={card.assignee_id ?? ""}>
        <MenuChoice value="" icon={<Avatar member={undefined} />} onClick={() => assignCard(card, null)}>
          No one
        </MenuChoice>
        {inside.map((member) => (
          <MenuChoice
            key={member.id}
            value={member.id}
            {...memberItem(member)}
            onClick={() => assignCard(card, member)}
          />
        ))}
      </MenuChoices>
      {canAdd && outside.length > 0 && (
        <MenuSection label={`Add to ${project.name} and assign`}>
          {outside.map((member) => (
            <MenuItem key={member.id} {...memberItem(member)} onClick={() => addAndAssign(member)} />
          ))}
        </MenuSection>
      )}
    </Picker>
  );
}

function MovePicker({ project, card, ...placement }: Props) {
  const canFinish = useCan("finish_cards");
  const canArchive = useCan("archive_cards") && !card.archived;
  const canRise = cardAbove(card) !== null;
  const columns = project.columns.filter((column) => canFinish || column.category !== "done");

  return (
    <Picker label="Move to" {...placement}>
      <MenuChoices value={card.column.id}>
        {columns.map((column) => (
          <MenuChoice
            key={column.id}
            value={column.id}
            icon={<CategoryIcon category={column.category} />}
            onClick={() => column.id !== card.column.id && moveCard(card, { column, after: null })}
          >
            {column.name}
          </MenuChoice>
        ))}
      </MenuChoices>
      {(canRise || canArchive) && (
        <MenuSection>
          {canRise && (
            <MenuItem icon={<ArrowUpToLine />} onClick={() => moveCard(card, { column: card.column, after: null })}>
              Top of the column
            </MenuItem>
          )}
          {canArchive && (
            <MenuItem icon={<Archive />} onClick={() => setArchived(card, true)}>
              Archive
            </MenuItem>
          )}
        </MenuSection>
      )}
    </Picker>
  );
}

function PriorityPicker({ card, anchor, onClose }: Props) {
  return (
    <Picker label="Set priority" anchor={anchor} onClose={onClose}>
      <MenuChoices value={card.priority}>
        {(Object.keys(priorityLabels) as Priority[]).map((priority) => (
          <MenuChoice
            key={priority}
            value={priority}
            icon={<PriorityIcon priority={priority} />}
            onClick={() => setPriority(card, priority)}
          >
            {priorityLabels[priority]}
          </MenuChoice>
        ))}
      </MenuChoices>
    </Picker>
  );
}
