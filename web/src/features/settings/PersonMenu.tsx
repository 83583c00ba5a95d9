import { Ellipsis, KeyRound, UserCheck, UserX } from "lucide-react";
import { api, bodyOf } from "@/api/client";
import type { Member } from "@/api/types";
import { at } from "@/api/workspace";
import { storeMember, useMe, useMembers } from "@/features/members/api";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { openDialog } from "@/ui/dialogs";
import { Options, SelectField } from "@/ui/Field";
import { Form, FormActions, type FormValues } from "@/ui/Form";
import { Menu, MenuItem } from "@/ui/Menu";
import { toast, toastError } from "@/ui/toast";
import { ShownOnce } from "./ShownOnce";

export function PersonMenu({ person }: { person: Member }) {
  const where = at({ id: person.id });
  const makeResetLink = () =>
    bodyOf(api.POST("/api/v1/w/{slug}/members/{id}/reset-links", where)).then(
      ({ url }) => openDialog(Promise.resolve(ResetLinkDialog), { person, url }),
      toastError,
    );
  const reactivate = () =>
    bodyOf(api.POST("/api/v1/w/{slug}/members/{id}/reactivate", where)).then(storeMember, toastError);

  const trigger = (
    <Button variant="ghost" size="icon" aria-label={`More for ${person.name}`}>
      <Ellipsis />
    </Button>
  );
  return (
    <Menu trigger={trigger} align="end">
      {person.deactivated ? (
        <MenuItem icon={<UserCheck />} onClick={reactivate}>
          Reactivate
        </MenuItem>
      ) : (
        <>
          <MenuItem icon={<KeyRound />} onClick={makeResetLink}>
            Make a password reset link
          </MenuItem>
          <MenuItem icon={<UserX />} onClick={() => openDialog(Promise.resolve(DeactivateDialog), { person })}>
            Deactivate…
          </MenuItem>
        </>
      )}
    </Menu>
  );
}

function ResetLinkDialog({ person, url, onClose }: { person: Member; url: string; onClose: () => void }) {
  return (
    <Dialog title="Password reset link" onClose={onClose}>
      <ShownOnce label="Reset link" value={url} onDone={onClose}>
        Send this link to {person.name} and nobody else: it opens their account. It works once, for a day.
      </ShownOnce>
    </Dialog>
  );
}

function DeactivateDialog({ person, onClose }: { person: Member; onClose: () => void }) {
  const me = useMe();
  const heirs = useMembers().filter(({ id, is_agent, role }) => id !== person.id && !is_agent && role !== "guest");

  async function deactivate(values: FormValues) {
    const body = { heir_id: values("heir_id") };
    storeMember(await bodyOf(api.POST("/api/v1/w/{slug}/members/{id}/deactivate", { ...at({ id: person.id }), body })));
    toast(`${person.name} is deactivated`);
    onClose();
  }
  return (
    <Dialog
      title={`Deactivate ${person.name}?`}
      description="Their access and their agents' runs for them end now. All that they wrote stays."
      onClose={onClose}
    >
      <Form onSubmit={deactivate}>
        <SelectField label="Pass their unfinished cards, wiki pages and agents to" name="heir_id" defaultValue={me.id}>
          <Options labels={{ ...Object.fromEntries(heirs.map(({ id, name }) => [id, name])), "": "Nobody" }} />
        </SelectField>
        <FormActions submit="Deactivate" />
      </Form>
    </Dialog>
  );
}
