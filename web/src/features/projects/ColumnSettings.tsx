import { ArrowDown, ArrowUp, Ellipsis, Trash2 } from "lucide-react";
import type { Category, Column, Project } from "@/api/types";
import { CategoryIcon, categoryLabels } from "@/features/cards/CategoryIcon";
import { plural } from "@/lib/text";
import { Button } from "@/ui/Button";
import { FieldPair, Options, SelectField, TextField } from "@/ui/Field";
import { Form, FormActions, type FormValues } from "@/ui/Form";
import { InlineText } from "@/ui/InlineText";
import { Menu, MenuItem } from "@/ui/Menu";
import { Panel, Section } from "@/ui/Page";
import { toastError } from "@/ui/toast";
import { addColumn, deleteColumn, updateColumn } from "./api";

export function ColumnSettings({ project }: { project: Project }) {
  const add = (values: FormValues) =>
    addColumn(project.key, { name: values("name"), category: values("category") as Category });
  return (
    <Section title="Columns" description="Agents go by a column's category, never its name. Click a name to change it.">
      <ol className="rows">
        {project.columns.map((column, position) => (
          <ColumnRow key={column.id} project={project} column={column} position={position} />
        ))}
      </ol>
      <Panel>
        <Form onSubmit={add} resetOnSuccess>
          <FieldPair>
            <TextField label="New column" name="name" required placeholder="Testing" />
            <SelectField label="Category" name="category" defaultValue="in_progress">
              <Options labels={categoryLabels} />
            </SelectField>
          </FieldPair>
          <FormActions submit="Add column" />
        </Form>
      </Panel>
    </Section>
  );
}

function ColumnRow({ project, column, position }: { project: Project; column: Column; position: number }) {
  const moveTo = (position: number) => updateColumn(project.key, column.id, { position }).catch(toastError);
  const trigger = (
    <Button variant="ghost" size="icon" aria-label={`Actions for ${column.name}`}>
      <Ellipsis />
    </Button>
  );
  return (
    <li className="row min-h-11 py-1">
      <CategoryIcon category={column.category} />
      <InlineText
        label={`Name of ${column.name}`}
        value={column.name}
        className="-ml-1.5 min-w-0 flex-1 font-medium"
        onSave={(name) => updateColumn(project.key, column.id, { name })}
      />
      <span className="w-24 text-muted max-md:hidden">{categoryLabels[column.category]}</span>
      <span className="w-20 text-right text-muted tabular-nums">{plural(column.card_count, "card")}</span>
      <Menu trigger={trigger} align="end">
        {position > 0 && (
          <MenuItem icon={<ArrowUp />} onClick={() => moveTo(position - 1)}>
            Move up
          </MenuItem>
        )}
        {position < project.columns.length - 1 && (
          <MenuItem icon={<ArrowDown />} onClick={() => moveTo(position + 1)}>
            Move down
          </MenuItem>
        )}
        {column.card_count === 0 && (
          <MenuItem icon={<Trash2 />} onClick={() => deleteColumn(project.key, column.id).catch(toastError)}>
            Delete column
          </MenuItem>
        )}
      </Menu>
    </li>
  );
}
