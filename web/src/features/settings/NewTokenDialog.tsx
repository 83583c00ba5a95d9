import { useState } from "react";
import { refresh } from "@/api/cache";
import { api, bodyOf } from "@/api/client";
import { keys } from "@/api/keys";
import { Dialog } from "@/ui/Dialog";
import { TextField } from "@/ui/Field";
import { Form, FormActions, type FormValues } from "@/ui/Form";
import { ShownOnce } from "./ShownOnce";

export function NewTokenDialog({ onClose }: { onClose: () => void }) {
  const [token, setToken] = useState<string>();

  async function create(values: FormValues) {
    setToken((await bodyOf(api.POST("/api/v1/account/tokens", { body: { name: values("name") } }))).token);
    refresh(keys.tokens);
  }

  return (
    <Dialog title="New API token" onClose={onClose}>
      {token ? (
        <ShownOnce label="Token" value={token} onDone={onClose}>
          Copy it now; it is not shown again. The command line reads it from DESKMATE_TOKEN.
        </ShownOnce>
      ) : (
        <Form onSubmit={create}>
          <TextField
            label="Name"
            name="name"
            required
            placeholder="Laptop"
            hint="So that you can tell later what uses it."
          />
          <FormActions submit="Create token" />
        </Form>
      )}
    </Dialog>
  );
}
