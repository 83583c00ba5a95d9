import { Plus, X } from "lucide-react";
import { useState } from "react";
import type { Project } from "@/api/types";
import { MemberSummary, memberItem } from "@/features/members/MemberName";
import { oversees, roleLabels } from "@/features/members/roles";
import { Button, IconButton } from "@/ui/Button";
import { MenuItem } from "@/ui/Menu";
import { Section } from "@/ui/Page";
import { Picker } from "@/ui/Picker";
import { toastError } from "@/ui/toast";
import { addProjectMember, removeProjectMember, useProjectMembers } from "./api";

export function MemberSettings({ project }: { project: Project }) {
  const { inside, outside } = useProjectMembers(project);
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);

  const add = outside.length > 0 && (
    <Button aria-haspopup="menu" onClick={(event) => setAnchor(event.currentTarget)}>
      <Plus /> Add member
    </Button>
  );
  return (
    <Section title="Members" description="Owners and administrators see every project." action={add}>
      <ul className="rows">
        {inside.map((member) => (
          <li key={member.id} className="row">
            <MemberSummary member={member} />
            <span className="text-muted">{roleLabels[member.role]}</span>
            {oversees(member) ? (
              <span className="w-control" />
            ) : (
              <IconButton
                label={`Remove ${member.name}`}
                onClick={() => removeProjectMember(project.key, member.id).catch(toastError)}
              >
                <X />
              </IconButton>
            )}
          </li>
        ))}
      </ul>
      {anchor && (
        <Picker label="Add member" anchor={anchor} onClose={() => setAnchor(null)}>
          {outside.map((member) => (
            <MenuItem
              key={member.id}
              {...memberItem(member)}
              onClick={() => addProjectMember(project.key, member.id).catch(toastError)}
            />
          ))}
        </Picker>
      )}
    </Section>
  );
}
