import { useQuery } from "@tanstack/react-query";
import { Bookmark, CalendarRange, Plus, Tag, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { api } from "@/api/client";
import { keys } from "@/api/keys";
import { readAll } from "@/api/paging";
import type { Priority } from "@/api/types";
import { at, inWorkspace } from "@/api/workspace";
import { PriorityIcon, priorityLabels } from "@/features/cards/PriorityIcon";
import { Avatar } from "@/features/members/Avatar";
import { useCan, useMe } from "@/features/members/api";
import { useProjectMembers } from "@/features/projects/api";
import { Dialog } from "@/ui/Dialog";
import { openDialog } from "@/ui/dialogs";
import { TextField } from "@/ui/Field";
import { Form, FormActions, type FormValues } from "@/ui/Form";
import { MenuChoice, MenuChoices, MenuItem, MenuSection } from "@/ui/Menu";
import { Picker, type PickerPlacement } from "@/ui/Picker";
import { toastError } from "@/ui/toast";
import { useLabels, useSprints } from "./api";
import { type Filter, readListSearch } from "./filter";
import { type Looking, useShow } from "./ProjectBar";

type Option = [value: string, label: string, icon: ReactNode];

export function FilterMenu({ project, layout, search, ...placement }: Looking & PickerPlacement) {
  const show = useShow(project);
  const members = useProjectMembers(project).inside;
  const sprints = useSprints(project.key).data ?? [];
  const groups: [keyof Filter, string, Option[]][] = [
    [
      "assignee_id",
      "Assignee",
      [
        ["none", "No one", <Avatar key="none" member={undefined} />],
        ...members.map((member): Option => [member.id, member.name, <Avatar key={member.id} member={member} />]),
      ],
    ],
    ["label", "Label", useLabels(project.key).map((label) => [label, label, <Tag key={label} />])],
    ["sprint_id", "Sprint", sprints.map(({ id, name }) => [id, name, <CalendarRange key={id} />])],
    [
      "priority",
      "Priority",
      (Object.keys(priorityLabels) as Priority[]).map((priority) => [
        priority,
        priorityLabels[priority],
        <PriorityIcon key={priority} priority={priority} />,
      ]),
    ],
  ];
  return (
    <Picker label="Filter by" {...placement}>
      {groups
        .filter(([, , options]) => options.length > 0)
        .map(([field, title, options]) => (
          <MenuSection key={field} label={title}>
            <MenuChoices value={search[field] ?? ""}>
              {options.map(([value, label, icon]) => (
                <MenuChoice
                  key={value}
                  value={value}
                  icon={icon}
                  onClick={() => show(layout, { ...search, [field]: search[field] === value ? undefined : value })}
                >
                  <span className="truncate">{label}</span>
                </MenuChoice>
              ))}
            </MenuChoices>
          </MenuSection>
        ))}
    </Picker>
  );
}

export function ViewsMenu({ anchor, onClose, ...looking }: Looking & PickerPlacement) {
  const { key } = looking.project;
  const show = useShow(looking.project);
  const me = useMe();
  const { data: views = [] } = useQuery({
    queryKey: [...keys.planning, "views", key],
    queryFn: () =>
      readAll((query) =>
        api.GET("/api/v1/w/{slug}/projects/{key}/views", { params: { path: inWorkspace({ key }), query } }),
      ),
  });
  const open = views.find(({ layout, query }) => layout === looking.layout && query === queryOf(looking));
  const mayDelete = useCan("manage_projects") || open?.created_by_id === me.id;
  const remove = (id: string) =>
    api.DELETE("/api/v1/w/{slug}/projects/{key}/views/{id}", at({ key, id })).catch(toastError);

  return (
    <Picker label="Saved views" anchor={anchor} onClose={onClose}>
      <MenuChoices value={open?.id ?? ""}>
        {views.map(({ id, name, layout, query }) => (
          <MenuChoice
            key={id}
            value={id}
            icon={<Bookmark />}
            onClick={() => show(layout, readListSearch(Object.fromEntries(new URLSearchParams(query))))}
          >
            <span className="truncate">{name}</span>
          </MenuChoice>
        ))}
      </MenuChoices>
      <MenuSection>
        {useCan("edit_cards") && !open && (
          <MenuItem icon={<Plus />} onClick={() => openDialog(Promise.resolve(SaveViewDialog), looking)}>
            Save this view…
          </MenuItem>
        )}
        {open && mayDelete && (
          <MenuItem icon={<Trash2 />} onClick={() => remove(open.id)}>
            <span className="truncate">Delete “{open.name}”</span>
          </MenuItem>
        )}
      </MenuSection>
    </Picker>
  );
}

function SaveViewDialog({ onClose, ...looking }: Looking & { onClose: () => void }) {
  async function save(values: FormValues) {
    await api.POST("/api/v1/w/{slug}/projects/{key}/views", {
      ...at({ key: looking.project.key }),
      body: { name: values("name"), layout: looking.layout, query: queryOf(looking) },
    });
    onClose();
  }
  return (
    <Dialog title="Save this view" description="Everyone in the project will see it." onClose={onClose}>
      <Form onSubmit={save}>
        <TextField label="Name" name="name" required />
        <FormActions submit="Save view" />
      </Form>
    </Dialog>
  );
}

function queryOf({ search }: Looking): string {
  return new URLSearchParams(readListSearch({ ...search }) as Record<string, string>).toString();
}
