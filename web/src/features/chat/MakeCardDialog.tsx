import { lastProjectOf, useProjects } from "@/features/projects/api";
import { Dialog } from "@/ui/Dialog";
import { Field, SelectField, TextField } from "@/ui/Field";
import { Form, FormActions, type FormValues } from "@/ui/Form";
import { toast } from "@/ui/toast";
import type { Message } from "./api";
import { makeCard } from "./messages";

const SUGGESTED_TITLE_LENGTH = 120;

export function MakeCardDialog({ message, onClose }: { message: Message; onClose: () => void }) {
  const projects = useProjects();
  const title = [...(message.body.trim().split("\n")[0] ?? "")].slice(0, SUGGESTED_TITLE_LENGTH).join("");

  async function create(values: FormValues) {
    const card = await makeCard(message, {
      project_key: values("project_key"),
      title: values("title"),
      description: values("description"),
    });
    onClose();
    toast(`Created ${card.ref}`);
  }

  return (
    <Dialog
      title="Make a card"
      description="Everyone in the project will see this text. The card's link to the message opens only for those who can read it here."
      wide
      onClose={onClose}
    >
      <Form onSubmit={create}>
        <TextField label="Title" name="title" required defaultValue={title} />
        <SelectField label="Project" name="project_key" defaultValue={lastProjectOf(projects)?.key}>
          {projects.map(({ key, name }) => (
            <option key={key} value={key}>
              {name}
            </option>
          ))}
        </SelectField>
        <Field label="Description" name="description">
          {(control) => (
            <textarea
              className="input py-1.5"
              rows={5}
              defaultValue={title === message.body ? "" : message.body}
              {...control}
            />
          )}
        </Field>
        <FormActions submit="Create card" />
      </Form>
    </Dialog>
  );
}
