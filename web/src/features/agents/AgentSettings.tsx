import { useState } from "react";
import type { Agent } from "@/api/types";
import { setPhoto } from "@/features/members/api";
import { PhotoPicker } from "@/features/members/PhotoPicker";
import { useEdits } from "@/lib/useEdits";
import { FieldPair, TextField } from "@/ui/Field";
import { Form, FormActions } from "@/ui/Form";
import { Notice } from "@/ui/Notice";
import { Panel, Section } from "@/ui/Page";
import { SCRIPTED } from "./AgentTag";
import { saveSettings } from "./api";
import { DeactivationSettings } from "./Deactivation";
import { FallbackSettings } from "./FallbackSettings";
import { ModelFields } from "./ModelFields";
import { draftOfModel, type ModelDraft, modelBody } from "./modelDraft";
import { type TeammateDraft, TeammateFields } from "./TeammateFields";

export function AgentSettings({ agent }: { agent: Agent }) {
  return (
    <>
      <ModelSettings agent={agent} />
      <FallbackSettings agent={agent} />
      <TeammateSettings agent={agent} />
      <LimitSettings agent={agent} />
      {!agent.deactivated && <DeactivationSettings agent={agent} />}
    </>
  );
}

function ModelSettings({ agent }: { agent: Agent }) {
  // Provider, address and key belong together, so they are edited as a whole.
  const [edited, setEdited] = useState<ModelDraft>();
  const model = edited ?? draftOfModel(agent);
  const submit = async () => {
    await saveSettings(agent, { model: modelBody(model, agent) });
    setEdited(undefined);
  };
  return (
    <Section title="Model">
      {agent.model?.scripted && (
        <Notice>
          {SCRIPTED}. Choose a provider to make {agent.name} a real agent.
        </Notice>
      )}
      <Panel>
        <Form onSubmit={submit}>
          <ModelFields agent={agent} draft={model} onChange={setEdited} />
          <FormActions submit="Save model" />
        </Form>
      </Panel>
    </Section>
  );
}

function TeammateSettings({ agent }: { agent: Agent }) {
  const { name, handle, title, role, instructions, accountable_id } = agent;
  const teammate = useEdits({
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
        <Form onSubmit={() => teammate.saveWith((edits) => saveSettings(agent, edits))}>
          <PhotoPicker member={agent} onChange={(photo) => setPhoto(agent.id, photo)} />
          <TeammateFields draft={teammate.values} onChange={teammate.change} />
          <FormActions submit="Save teammate" />
        </Form>
      </Panel>
    </Section>
  );
}

function LimitSettings({ agent }: { agent: Agent }) {
  const limits = useEdits({
    max_steps: String(agent.limits.max_steps),
    concurrent_runs: String(agent.limits.concurrent_runs),
  });
  const bind = (name: keyof Agent["limits"]) => ({ name: `limits.${name}`, ...limits.bind(name) });
  const submit = () =>
    limits.saveWith((edits) =>
      saveSettings(agent, {
        limits: Object.fromEntries(Object.entries(edits).map(([name, text]) => [name, Number(text)])),
      }),
    );
  return (
    <Section title="Limits">
      <Panel>
        <Form onSubmit={submit}>
          <FieldPair>
            <TextField
              label="Step cap"
              type="number"
              min={1}
              required
              {...bind("max_steps")}
              hint="The most model calls that one run may make."
            />
            <TextField
              label="Runs at once"
              type="number"
              min={1}
              required
              {...bind("concurrent_runs")}
              hint="Further work waits its turn."
            />
          </FieldPair>
          <FormActions submit="Save limits" />
        </Form>
      </Panel>
    </Section>
  );
}
