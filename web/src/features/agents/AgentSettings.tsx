import { useState } from "react";
import type { Agent, AgentChanges } from "@/api/types";
import { setPhoto } from "@/features/members/api";
import { PhotoPicker } from "@/features/members/PhotoPicker";
import { FieldPair, TextField } from "@/ui/Field";
import { Form, FormActions, type FormValues } from "@/ui/Form";
import { Notice } from "@/ui/Notice";
import { Panel, Section } from "@/ui/Page";
import { toast } from "@/ui/toast";
import { SCRIPTED } from "./AgentTag";
import { updateAgent } from "./api";
import { ModelFields } from "./ModelFields";
import { draftOfModel, modelBody } from "./modelDraft";
import { type TeammateDraft, TeammateFields } from "./TeammateFields";

export function AgentSettings({ agent }: { agent: Agent }) {
  return (
    <>
      <ModelSettings agent={agent} />
      <TeammateSettings agent={agent} />
      <LimitSettings agent={agent} />
    </>
  );
}

function ModelSettings({ agent }: { agent: Agent }) {
  const [model, setModel] = useState(() => draftOfModel(agent));
  const submit = async () => setModel(draftOfModel(await save(agent, { model: modelBody(model, agent) })));
  return (
    <Section title="Model">
      {agent.model?.scripted && (
        <Notice>
          {SCRIPTED}. Choose a provider to make {agent.name} a real agent.
        </Notice>
      )}
      <Panel>
        <Form onSubmit={submit}>
          <ModelFields agent={agent} draft={model} onChange={setModel} />
          <FormActions submit="Save model" />
        </Form>
      </Panel>
    </Section>
  );
}

function TeammateSettings({ agent }: { agent: Agent }) {
  const { name, handle, title, role, instructions, accountable_id } = agent;
  const [teammate, setTeammate] = useState({
    name,
    handle,
    title,
    role,
    instructions,
    accountable_id: accountable_id ?? "",
  } as TeammateDraft);
  return (
    <Section title="Teammate">
      <Panel>
        <Form onSubmit={() => save(agent, teammate)}>
          <PhotoPicker member={agent} onChange={(photo) => setPhoto(agent.id, photo)} />
          <TeammateFields draft={teammate} onChange={setTeammate} />
          <FormActions submit="Save teammate" />
        </Form>
      </Panel>
    </Section>
  );
}

function LimitSettings({ agent }: { agent: Agent }) {
  const submit = (values: FormValues) =>
    save(agent, {
      limits: {
        max_steps: Number(values("limits.max_steps")),
        concurrent_runs: Number(values("limits.concurrent_runs")),
      },
    });
  return (
    <Section title="Limits">
      <Panel>
        <Form onSubmit={submit}>
          <FieldPair>
            <TextField
              label="Step cap"
              name="limits.max_steps"
              type="number"
              min={1}
              required
              defaultValue={agent.limits.max_steps}
              hint="The most model calls that one run may make."
            />
            <TextField
              label="Runs at once"
              name="limits.concurrent_runs"
              type="number"
              min={1}
              required
              defaultValue={agent.limits.concurrent_runs}
              hint="Further work waits its turn."
            />
          </FieldPair>
          <FormActions submit="Save limits" />
        </Form>
      </Panel>
    </Section>
  );
}

async function save(agent: Agent, changes: AgentChanges): Promise<Agent> {
  const saved = await updateAgent(agent.id, changes);
  toast(`Saved ${saved.name}`);
  return saved;
}
