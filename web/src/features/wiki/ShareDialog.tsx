import { useNavigate } from "@tanstack/react-router";
import { Plus, X } from "lucide-react";
import { useState } from "react";
import { inWorkspace } from "@/api/workspace";
import { useMembers } from "@/features/members/api";
import { MemberSummary, memberItem } from "@/features/members/MemberName";
import { useProjects } from "@/features/projects/api";
import { Button, IconButton } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { FieldPair, Options, SelectField } from "@/ui/Field";
import { Form, FormActions, type FormValues } from "@/ui/Form";
import { MenuItem } from "@/ui/Menu";
import { Picker } from "@/ui/Picker";
import { Tag } from "@/ui/Tag";
import { changePage, type WikiPage } from "./api";

const visibilities = {
  workspace: "Everyone in the workspace",
  project: "A project's members",
  members: "Only those named below",
};

interface ShareDialogProps {
  page: WikiPage;
  /** Whether saving also publishes the draft. */
  publish: boolean;
  onClose: () => void;
}

export function ShareDialog({ page, publish, onClose }: ShareDialogProps) {
  const navigate = useNavigate();
  const projects = useProjects();
  const others = useMembers().filter(({ id, role, is_agent }) => id !== page.owner.id && role !== "guest" && !is_agent);
  const [visibility, setVisibility] = useState(page.visibility);
  const [memberIds, setMemberIds] = useState(page.member_ids);
  const project = projects.find(({ id }) => id === page.project_id);
  const staysDraft = !page.published && !publish;

  // Only what was changed here is sent, so that it cannot undo what someone else did meanwhile.
  async function save(values: FormValues) {
    const saved = await changePage(page.id, {
      published: publish || undefined,
      visibility: ifChanged(visibility, page.visibility),
      project_key: ifChanged(values("project_key") || undefined, project?.key),
      member_ids: ifChanged(memberIds, page.member_ids),
      owner_id: ifChanged(values("owner_id"), page.owner.id),
      holds_phi: ifChanged(values("holds_phi") === "on", page.holds_phi),
    });
    onClose();
    if (staysDraft && saved.owner.id !== page.owner.id) await navigate({ to: "/w/$slug/pages", params: inWorkspace() });
  }

  return (
    <Dialog
      title={publish ? "Publish page" : "Share page"}
      description={staysDraft ? "This is a draft. Only its owner sees it until it is published." : undefined}
      wide
      onClose={onClose}
    >
      <Form onSubmit={save}>
        <FieldPair>
          <SelectField
            label="Who sees it"
            name="visibility"
            value={visibility}
            onChange={({ target }) => setVisibility(target.value as typeof visibility)}
          >
            <Options labels={visibilities} />
          </SelectField>
          <SelectField label="Owner" name="owner_id" defaultValue={page.owner.id}>
            <Options labels={Object.fromEntries([page.owner, ...others].map(({ id, name }) => [id, name]))} />
          </SelectField>
          {visibility === "project" && (
            <SelectField label="Project" name="project_key" defaultValue={project?.key}>
              {page.project_id && !project && <option value="">A project that you are not in</option>}
              <Options labels={Object.fromEntries(projects.map(({ key, name }) => [key, name]))} />
            </SelectField>
          )}
        </FieldPair>
        <NamedMembers ids={memberIds} ownerId={page.owner.id} onChange={setMemberIds} />
        <label className="flex items-start gap-2.5">
          <input type="checkbox" name="holds_phi" defaultChecked={page.holds_phi} className="mt-0.75 shrink-0" />
          <span>
            <span className="block font-medium">Holds protected health information</span>
            <span className="text-meta text-muted">
              Agents cannot read or find it, unless the workspace allows them. People find it by search, but previews
              show none of its text.
            </span>
          </span>
        </label>
        <FormActions submit={publish ? "Publish" : "Save"} />
      </Form>
    </Dialog>
  );
}

function NamedMembers({
  ids,
  ownerId,
  onChange,
}: {
  ids: string[];
  ownerId: string;
  onChange: (ids: string[]) => void;
}) {
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const members = useMembers();
  const named = members.filter(({ id }) => ids.includes(id));
  const unnamed = members.filter(({ id }) => !ids.includes(id) && id !== ownerId);
  return (
    <div className="grid grid-cols-1 gap-2">
      <div className="flex items-center justify-between gap-4">
        <div>
          <h3 className="font-medium">Shared by name</h3>
          <p className="text-meta text-muted">A guest sees only pages shared this way, and can read and comment.</p>
        </div>
        {unnamed.length > 0 && (
          <Button aria-haspopup="menu" onClick={(event) => setAnchor(event.currentTarget)}>
            <Plus /> Add someone
          </Button>
        )}
      </div>
      <ul className="rows empty:hidden">
        {named.map((member) => (
          <li key={member.id} className="row">
            <MemberSummary member={member} />
            {member.role === "guest" && <Tag>Guest</Tag>}
            <IconButton label={`Remove ${member.name}`} onClick={() => onChange(ids.filter((id) => id !== member.id))}>
              <X />
            </IconButton>
          </li>
        ))}
      </ul>
      {anchor && (
        <Picker label="Add someone" anchor={anchor} onClose={() => setAnchor(null)}>
          {unnamed.map((member) => (
            <MenuItem key={member.id} {...memberItem(member)} onClick={() => onChange([...ids, member.id])} />
          ))}
        </Picker>
      )}
    </div>
  );
}

function ifChanged<Value>(value: Value, saved: Value): Value | undefined {
  return value === saved ? undefined : value;
}
