import { useSuspenseQuery } from "@tanstack/react-query";
import { UserPlus } from "lucide-react";
import type { Member, Role } from "@/api/types";
import { AddAgentButton, AgentList, DeactivatedAgents } from "@/features/agents/AgentList";
import { membersQuery, updateMember, useCan, useMe } from "@/features/members/api";
import { MemberSummary } from "@/features/members/MemberName";
import { grantableRoles, roleLabels } from "@/features/members/roles";
import { Button } from "@/ui/Button";
import { openDialog } from "@/ui/dialogs";
import { Options, Select } from "@/ui/Field";
import { Section } from "@/ui/Page";
import { toast, toastError } from "@/ui/toast";
import { Invitations } from "./Invitations";
import { PersonMenu } from "./PersonMenu";

export function Members() {
  const people = useSuspenseQuery(membersQuery).data.filter((member) => !member.is_agent);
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
              <Standing person={person} />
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
      <DeactivatedAgents />
    </>
  );
}

function Standing({ person }: { person: Member }) {
  const me = useMe();
  const roles = grantableRoles(me);
  const canChange = useCan("manage_people") && person.role in roles && person.id !== me.id;
  const label = <span className="text-muted">{person.deactivated ? "Deactivated" : roleLabels[person.role]}</span>;
  if (!canChange) return label;

  const change = (role: Role) =>
    updateMember(person.id, { role }).then(
      () => toast(`${person.name} now has the ${roleLabels[role]} role`),
      toastError,
    );
  return (
    <>
      {person.deactivated ? (
        label
      ) : (
        <Select
          aria-label={`Role of ${person.name}`}
          className="w-34 shrink-0"
          value={person.role}
          onChange={(event) => change(event.target.value as Role)}
        >
          <Options labels={roles} />
        </Select>
      )}
      <PersonMenu person={person} />
    </>
  );
}
