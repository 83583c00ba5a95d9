import { UserPlus } from "lucide-react";
import type { Member, Role } from "@/api/types";
import { AddAgentButton, AgentList } from "@/features/agents/AgentList";
import { updateMember, useCan, useMe, useMembers } from "@/features/members/api";
import { MemberSummary } from "@/features/members/MemberName";
import { grantableRoles, roleLabels } from "@/features/members/roles";
import { Button } from "@/ui/Button";
import { openDialog } from "@/ui/dialogs";
import { Options, Select } from "@/ui/Field";
import { Section } from "@/ui/Page";
import { toast, toastError } from "@/ui/toast";
import { Invitations } from "./Invitations";

export function Members() {
  const people = useMembers().filter((member) => !member.is_agent);
  const canManage = useCan("manage_people");
  const invite = canManage && (
    <Button
      onClick={() =>
        openDialog(
          import("./InviteDialog").then((module) => module.InviteDialog),
          {},
        )
      }
    >
      <UserPlus /> Invite
    </Button>
  );

  return (
    <>
      <Section title="People" description="They see the projects that they are added to." action={invite}>
        <ul className="rows">
          {people.map((person) => (
            <li key={person.id} className="row">
              <MemberSummary member={person} />
              <PersonRole person={person} />
            </li>
          ))}
        </ul>
      </Section>
      {canManage && <Invitations />}
      <Section
        title="Agents"
        description="They never do more than the person who asks could."
        action={<AddAgentButton />}
      >
        <AgentList />
      </Section>
    </>
  );
}

function PersonRole({ person }: { person: Member }) {
  const me = useMe();
  const roles = grantableRoles(me);
  const canChange = useCan("manage_people") && person.role in roles && person.id !== me.id;
  if (!canChange) return <span className="text-muted">{roleLabels[person.role]}</span>;

  const change = (role: Role) =>
    updateMember(person.id, { role }).then(
      () => toast(`${person.name} now has the ${roleLabels[role]} role`),
      toastError,
    );
  return (
    <Select
      aria-label={`Role of ${person.name}`}
      className="w-34 shrink-0"
      value={person.role}
      onChange={(event) => change(event.target.value as Role)}
    >
      <Options labels={roles} />
    </Select>
  );
}
