import { Dialog } from "@/ui/Dialog";
import { TextField } from "@/ui/Field";
import { Form, FormActions, type FormValues } from "@/ui/Form";
import { createChannel, useOpenChannel } from "./channels";

export function NewChannelDialog({ onClose }: { onClose: () => void }) {
  const open = useOpenChannel();

  async function create(values: FormValues) {
    const channel = await createChannel({
      name: values("name"),
      topic: values("topic"),
      private: values("private") !== "",
    });
    onClose();
    await open(channel);
  }

  return (
    <Dialog title="New channel" onClose={onClose}>
      <Form onSubmit={create}>
        <TextField label="Name" name="name" required placeholder="launch" />
        <TextField label="Topic" name="topic" placeholder="Optional" />
        <label className="flex items-start gap-2.5">
          <input type="checkbox" name="private" className="mt-0.75 shrink-0" />
          <span className="grid">
            <span className="font-medium">Private</span>
            <span className="text-meta text-muted">
              Hidden from all but its members, even from administrators. This cannot be changed later.
            </span>
          </span>
        </label>
        <FormActions submit="Create channel" />
      </Form>
    </Dialog>
  );
}
