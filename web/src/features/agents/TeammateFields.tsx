import { useQuery } from "@tanstack/react-query";
import type { ChangeEvent } from "react";
import TextareaAutosize from "react-textarea-autosize";
import type { NewAgent } from "@/api/types";
import { useMembers } from "@/features/members/api";
import { roleLabels } from "@/features/members/roles";
import { suggestHandle } from "@/lib/text";
import { Field, FieldPair, SelectField, TextField } from "@/ui/Field";
import { personasQuery } from "./catalog";

export type TeammateDraft = Required<
  Pick<NewAgent, "name" | "handle" | "title" | "role" | "instructions" | "accountable_id">
>;

const roleHints = {
  manager: "Does what a Member does, and creates cards.",
  member: "Comments, updates and moves cards, and writes wiki drafts.",
  commenter: "Reads, replies in chat and comments.",
  reader: "Reads, and replies in chat.",
};
type AgentRole = keyof typeof roleHints;

interface TeammateFieldsProps {
  draft: TeammateDraft;
  /** The agent is being made, so its handle follows its name. */
  isNew?: boolean;
  onChange: (draft: TeammateDraft) => void;
}

export function TeammateFields({ draft, isNew, onChange }: TeammateFieldsProps) {
  const people = useMembers().filter((member) => !member.is_agent && member.role !== "guest");
  const personas = useQuery(personasQuery).data ?? [];

  const bind = (name: keyof TeammateDraft) => ({
    name,
    value: draft[name],
    onChange: (event: ChangeEvent<{ value: string }>) => onChange({ ...draft, [name]: event.target.value }),
  });
  const rename = (name: string) => {
    const follows = isNew && draft.handle === suggestHandle(draft.name);
    onChange({ ...draft, name, handle: follows ? suggestHandle(name) : draft.handle });
  };
  const adopt = (personaId: string) => {
    const persona = personas.find(({ id }) => id === personaId);
    if (persona)
      onChange({ ...draft, title: persona.title, role: persona.role as AgentRole, instructions: persona.instructions });
  };

  return (
    <>
      <FieldPair>
        <TextField
          label="Name"
          required
          placeholder="Ada"
          {...bind("name")}
          onChange={(event) => rename(event.target.value)}
        />
        <TextField label="Handle" required placeholder="ada" autoCapitalize="none" {...bind("handle")} />
      </FieldPair>
      <FieldPair>
        <SelectField
          label="Persona"
          name="persona"
          value={personas.find((persona) => persona.instructions === draft.instructions)?.id ?? ""}
          onChange={(event) => adopt(event.target.value)}
        >
          <option value="" disabled>
            {draft.instructions ? "Your own" : "Start from a persona…"}
          </option>
          {personas.map((persona) => (
            <option key={persona.id} value={persona.id}>
              {persona.name}
            </option>
          ))}
        </SelectField>
        <TextField label="Title" placeholder="Engineer" {...bind("title")} />
      </FieldPair>
      <Field label="Instructions" name="instructions">
        {(control) => (
          <TextareaAutosize
            minRows={3}
            maxRows={isNew ? 5 : 16}
            placeholder="What it is for, and how it should work."
            className="input resize-none py-1.5"
            {...control}
            {...bind("instructions")}
          />
        )}
      </Field>
      <FieldPair>
        <SelectField label="Role" hint={roleHints[draft.role as AgentRole]} {...bind("role")}>
          {(Object.keys(roleHints) as AgentRole[]).map((role) => (
            <option key={role} value={role}>
              {roleLabels[role]}
            </option>
          ))}
        </SelectField>
        <SelectField
          label="Accountable person"
          required
          hint="Answers for it, and can open all its runs."
          {...bind("accountable_id")}
        >
          <option value="" disabled>
            Choose a person…
          </option>
          {people.map((person) => (
            <option key={person.id} value={person.id}>
              {person.name}
            </option>
          ))}
        </SelectField>
      </FieldPair>
    </>
  );
}
