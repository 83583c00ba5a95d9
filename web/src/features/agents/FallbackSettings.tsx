import { useQuery } from "@tanstack/react-query";
import type { Agent } from "@/api/types";
import { useEdits } from "@/lib/useEdits";
import { FieldPair, SelectField, TextField } from "@/ui/Field";
import { Form, FormActions } from "@/ui/Form";
import { Panel, Section } from "@/ui/Page";
import { saveSettings } from "./api";
import { providerKeysQuery, providersQuery } from "./catalog";

export function FallbackSettings({ agent }: { agent: Agent }) {
  const fallback = useEdits({ provider: agent.fallback.provider ?? "", name: agent.fallback.name });
  const providers = useQuery(providersQuery).data ?? [];
  const sharedKeys = useQuery(providerKeysQuery).data ?? [];
  const hasSharedKey = (id: string) => sharedKeys.some((key) => key.provider === id && key.source !== "none");
  const others = providers.filter(
    ({ id }) => id === agent.fallback.provider || (id !== agent.model?.provider && hasSharedKey(id)),
  );

  return (
    <Section
      title="Fallback"
      description="Takes over when the model above stays overloaded or out of reach after retries."
    >
      <Panel>
        <Form onSubmit={() => fallback.saveWith(() => saveSettings(agent, { fallback: fallback.values }))}>
          <FieldPair>
            <SelectField
              label="Fallback provider"
              name="fallback.provider"
              hint="Another needs a key under Settings → AI providers, and is sent whatever the run has read."
              {...fallback.bind("provider")}
            >
              <option value="">The same provider and key</option>
              {others.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </SelectField>
            <TextField
              label="Fallback model"
              name="fallback.name"
              autoCapitalize="none"
              spellCheck={false}
              hint="Leave it empty for no fallback."
              {...fallback.bind("name")}
            />
          </FieldPair>
          <FormActions submit="Save fallback" />
        </Form>
      </Panel>
    </Section>
  );
}
