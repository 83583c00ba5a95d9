import { useQuery } from "@tanstack/react-query";
import { Building2, Plus, UserRound } from "lucide-react";
import { refresh } from "@/api/cache";
import { api, bodyOf } from "@/api/client";
import { keys } from "@/api/keys";
import { readAll } from "@/api/paging";
import { useMe } from "@/features/members/api";
import { SettingRow } from "@/features/settings/SettingRow";
import { plural } from "@/lib/text";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { openDialog } from "@/ui/dialogs";
import { TextField } from "@/ui/Field";
import { Form, FormActions, type FormValues } from "@/ui/Form";
import { Section } from "@/ui/Page";
import { Loaded } from "@/ui/states";
import { toastError } from "@/ui/toast";

/** What stands above workspaces. No event tells of it, so it is read afresh on each visit. */
export function Instance() {
  return (
    <>
      <Workspaces />
      <Accounts />
    </>
  );
}

function Workspaces() {
  const workspaces = useQuery({
    queryKey: [...keys.instance, "workspaces"],
    queryFn: () => readAll((query) => api.GET("/api/v1/workspaces", { params: { query } })),
    gcTime: 0,
  });
  const add = (
    <Button onClick={() => openDialog(Promise.resolve(NewWorkspaceDialog), {})}>
      <Plus /> New workspace
    </Button>
  );
  return (
    <Section title="Workspaces" description="Each has its own members. You see inside only your own." action={add}>
      <Loaded query={workspaces}>
        {(all) => (
          <ul className="rows">
            {all.map(({ id, name, slug, people, agents }) => (
              <SettingRow key={id} icon={<Building2 />} title={name} detail={`/w/${slug}`}>
                <span className="text-muted">
                  {people === 1 ? "1 person" : `${people} people`}, {plural(agents, "agent")}
                </span>
              </SettingRow>
            ))}
          </ul>
        )}
      </Loaded>
    </Section>
  );
}

function NewWorkspaceDialog({ onClose }: { onClose: () => void }) {
  async function create(values: FormValues) {
    const body = { name: values("name"), slug: values("slug") };
    location.assign(`/w/${(await bodyOf(api.POST("/api/v1/workspaces", { body }))).slug}`);
  }
  return (
    <Dialog title="New workspace" description="You will be its Owner." onClose={onClose}>
      <Form onSubmit={create}>
        <TextField label="Name" name="name" required />
        <TextField label="Address" name="slug" required hint="Lower-case letters, digits and dashes." />
        <FormActions submit="Create workspace" />
      </Form>
    </Dialog>
  );
}

function Accounts() {
  const me = useMe();
  const accounts = useQuery({
    queryKey: [...keys.instance, "accounts"],
    queryFn: () => readAll((query) => api.GET("/api/v1/accounts", { params: { query } })),
    gcTime: 0,
  });
  const setAdmin = (id: string, instance_admin: boolean) =>
    api
      .PATCH("/api/v1/accounts/{id}", { params: { path: { id } }, body: { instance_admin } })
      .then(() => refresh(keys.instance), toastError);

  return (
    <Section
      title="Accounts"
      description="Instance administrators make workspaces, and may point agents at private addresses."
    >
      <Loaded query={accounts}>
        {(all) => (
          <ul className="rows">
            {all.map(({ id, email, instance_admin }) => (
              <SettingRow
                key={id}
                icon={<UserRound />}
                title={email}
                detail={instance_admin ? "Instance administrator" : "Account"}
              >
                {email !== me.email && (
                  <Button onClick={() => setAdmin(id, !instance_admin)}>
                    {instance_admin ? "Remove administrator" : "Make administrator"}
                  </Button>
                )}
              </SettingRow>
            ))}
          </ul>
        )}
      </Loaded>
    </Section>
  );
}
