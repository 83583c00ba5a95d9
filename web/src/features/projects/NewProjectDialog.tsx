import { useNavigate } from "@tanstack/react-router";
import { useState } from "react";
import { inWorkspace } from "@/api/workspace";
import { suggestProjectKey } from "@/lib/text";
import { useSuggestion } from "@/lib/useSuggestion";
import { Dialog } from "@/ui/Dialog";
import { TextField } from "@/ui/Field";
import { Form, FormActions } from "@/ui/Form";
import { createProject } from "./api";

export function NewProjectDialog({ onClose }: { onClose: () => void }) {
  const navigate = useNavigate();
  const [name, setName] = useState("");
  const keyInput = useSuggestion(suggestProjectKey(name));
  const key = keyInput.value.toUpperCase();

  async function create() {
    const project = await createProject({ key, name });
    onClose();
    await navigate({ to: "/w/$slug/projects/$key", params: inWorkspace({ key: project.key }) });
  }

  return (
    <Dialog title="New project" onClose={onClose}>
      <Form onSubmit={create}>
        <TextField
          label="Name"
          name="name"
          required
          placeholder="Website"
          value={name}
          onChange={(event) => setName(event.target.value)}
        />
        <TextField
          label="Key"
          name="key"
          required
          placeholder="WEB"
          className="[&_input]:uppercase"
          hint={`Cards will be ${key || "WEB"}-1, ${key || "WEB"}-2 and so on. It cannot be changed later.`}
          {...keyInput}
        />
        <FormActions submit="Create project" />
      </Form>
    </Dialog>
  );
}
