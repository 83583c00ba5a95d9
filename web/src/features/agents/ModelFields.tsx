import { useQuery } from "@tanstack/react-query";
import type { Agent } from "@/api/types";
import { FieldPair, SelectField } from "@/ui/Field";
import { Notice } from "@/ui/Notice";
import { AddressField } from "./AddressField";
import { providerKeysQuery, providersQuery } from "./catalog";
import { KeyCheck } from "./KeyCheck";
import { KeyField } from "./KeyField";
import { ModelNameField } from "./ModelNameField";
import { blankModel, keepsAddress, type ModelDraft, modelBody } from "./modelDraft";

interface ModelFieldsProps {
  draft: ModelDraft;
  /** The agent being edited, whose stored key may still apply. */
  agent?: Agent;
  takesFocus?: boolean;
  onChange: (draft: ModelDraft) => void;
}

export function ModelFields({ draft, agent, takesFocus, onChange }: ModelFieldsProps) {
  const providers = useQuery(providersQuery).data ?? [];
  const provider = providers.find(({ id }) => id === draft.provider);
  const shared = useQuery(providerKeysQuery).data?.find(
    (key) => key.provider === provider?.id && key.source !== "none",
  );
  const stored = keepsAddress(draft, agent) ? agent : undefined;
  const request = { ...modelBody(draft, agent), agent_id: draft.api_key ? undefined : stored?.id };

  function chooseProvider(id: string) {
    onChange(agent?.model?.provider === id ? { ...agent.model, api_key: "" } : { ...blankModel, provider: id });
  }

  return (
    <>
      <FieldPair>
        <SelectField
          label="Provider"
          name="model.provider"
          autoFocus={takesFocus}
          required
          value={draft.provider}
          onChange={(event) => chooseProvider(event.target.value)}
        >
          <option value="" disabled>
            Choose a provider…
          </option>
          {providers.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </SelectField>
        <AddressField
          provider={provider}
          required
          value={draft.base_url}
          onChange={(base_url) => onChange({ ...draft, base_url })}
        />
      </FieldPair>
      <KeyField
        key={`key ${agent?.model?.key_last4}`}
        provider={provider}
        shared={shared}
        stored={stored?.model}
        wasStored={agent?.model?.key_source === "agent"}
        value={draft.api_key}
        onChange={(api_key) => onChange({ ...draft, api_key })}
      />
      <ModelNameField
        key={draft.provider}
        provider={provider}
        trial={request}
        hasKey={Boolean(draft.api_key || shared || stored?.model?.key_source === "agent")}
        required
        value={draft.name}
        onChange={(name) => onChange({ ...draft, name })}
      />
      {/* A verdict is about exactly these values, so any change forgets it. */}
      <KeyCheck
        key={JSON.stringify(request)}
        request={request}
        savedAgentId={request.agent_id && request.name === stored?.model?.name ? stored.id : undefined}
      />
      <Notice>
        Whatever this agent reads is sent to {provider?.needs_key ? provider.name : "this provider"}. Deskmate counts
        tokens, but the provider's bill is the true figure.
      </Notice>
    </>
  );
}
