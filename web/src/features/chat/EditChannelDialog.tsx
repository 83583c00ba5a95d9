import { Dialog } from "@/ui/Dialog";
import { TextField } from "@/ui/Field";
import { Form, FormActions, type FormValues } from "@/ui/Form";
import type { Channel } from "./api";
import { updateChannel } from "./channels";

export function EditChannelDialog({ channel, onClose }: { channel: Channel; onClose: () => void }) {
  async function save(values: FormValues) {
    // A field that was left alone must not undo someone else's change to it.
    const edited = (field: "name" | "topic") => (values(field) === channel[field] ? undefined : values(field));
    await updateChannel(channel.id, { name: edited("name"), topic: edited("topic") });
    onClose();
  }

  return (
    <Dialog title="Edit channel" onClose={onClose}>
      <Form onSubmit={save}>
        <TextField label="Name" name="name" required defaultValue={channel.name} />
        <TextField label="Topic" name="topic" defaultValue={channel.topic} />
        <FormActions submit="Save" />
      </Form>
    </Dialog>
  );
}
