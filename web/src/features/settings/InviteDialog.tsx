import { useState } from "react";
import { refresh } from "@/api/cache";
import { api, bodyOf } from "@/api/client";
import { keys } from "@/api/keys";
import type { Invite, Role } from "@/api/types";
import { at } from "@/api/workspace";
import { useMe } from "@/features/members/api";
import { grantableRoles } from "@/features/members/roles";
import { formatDate } from "@/lib/time";
import { Dialog } from "@/ui/Dialog";
import { Options, SelectField, TextField } from "@/ui/Field";
import { Form, FormActions, type FormValues } from "@/ui/Form";
import { ShownOnce } from "./ShownOnce";

export function InviteDialog({ onClose }: { onClose: () => void }) {
  const me = useMe();
  const [invite, setInvite] = useState<Invite>();

  async function create(values: FormValues) {
    const body = { email: values("email"), role: values("role") as Role };
    setInvite(await bodyOf(api.POST("/api/v1/w/{slug}/invites", { ...at(), body })));
    refresh(keys.invites);
  }

  return (
    <Dialog title={`Invite to ${me.workspace.name}`} onClose={onClose}>
      {invite ? (
        <ShownOnce label="Invitation link" value={invite.url ?? ""} onDone={onClose}>
          Send this link to {invite.email}. It works once, until {formatDate(invite.expires_at)}, and is not shown
          again.
        </ShownOnce>
      ) : (
        <Form onSubmit={create}>
          <TextField label="Email" name="email" type="email" required placeholder="grace@example.com" />
          <SelectField label="Role" name="role" defaultValue="member">
            <Options labels={grantableRoles(me)} />
          </SelectField>
          <FormActions submit="Create invitation" />
        </Form>
      )}
    </Dialog>
  );
}
