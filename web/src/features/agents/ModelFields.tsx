import { useMutation, useQuery } from "@tanstack/react-query";
import { useId } from "react";
import { api, bodyOf } from "@/api/client";
import type { Agent } from "@/api/types";
import { at } from "@/api/workspace";
import { FieldPair, SelectField, TextField } from "@/ui/Field";
import { Notice } from "@/ui/Notice";
import { providersQuery } from "./catalog";
import { KeyCheck } from "./KeyCheck";
import { KeyField } from "./KeyField";
import { blankModel, keepsAddress, type ModelDraft, modelBody } from "./modelDraft";

interface ModelFieldsProps {
  draft: ModelDraft;
  /** The agent being edited, whose stored key may still apply. */
  agent?: Agent;
  takesFocus?: boolean;
  onChange: (draft: ModelDraft) => void;
}

export function ModelFields({ draft, agent, takesFocus, onChange }: ModelFieldsProps) {
  const listId = useId();
  const providers = useQuery(providersQuery).data ?? [];
  const provider = providers.find(({ id }) => id === draft.provider);
  const needsAddress = provider?.base_url === "";
  const stored = keepsAddress(draft, agent) ? agent : undefined;
  const request = { ...modelBody(draft, agent), agent_id: draft.api_key ? undefined : stored?.id };

  // Suggestions are a nicety: any model id is accepted, and Check key is what reports a fault.
  const suggestions = useMutation({
    mutationFn: () => bodyOf(api.POST("/api/v1/w/{slug}/model-lists", { ...at(), body: request })),
  });
  const canList = provider && (needsAddress ? URL.canParse(draft.base_url) : draft.api_key || stored);

  function chooseProvider(id: string) {
    suggestions.reset();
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
        <TextField
          label="Address"
          name="model.base_url"
          type="url"
          required
          disabled={!needsAddress}
          placeholder={needsAddress ? "https://example.com/v1" : undefined}
          value={needsAddress ? draft.base_url : (provider?.base_url ?? "")}
          onChange={(event) => onChange({ ...draft, base_url: event.target.value })}
        />
      </FieldPair>
      <KeyField
        key={agent?.model?.key_last4}
        provider={provider}
        stored={stored?.model}
        wasStored={agent?.model?.key_source === "agent"}
        value={draft.api_key}
        onChange={(api_key) => onChange({ ...draft, api_key })}
      />
      <TextField
        label="Model"
        name="model.name"
        required
        list={listId}
        autoCapitalize="none"
        spellCheck={false}
        hint="Any model id that the provider hosts, fine-tunes too."
        value={draft.name}
        onFocus={() => canList && suggestions.mutate()}
        onChange={(event) => onChange({ ...draft, name: event.target.value })}
      />
      <datalist id={listId}>
        {suggestions.data?.items.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      {/* A verdict is about exactly these values, so any change forgets it. */}
      <KeyCheck
        key={JSON.stringify(request)}
        request={request}
        savedAgentId={request.agent_id && request.name === stored?.model?.name ? stored.id : undefined}
      />
      <Notice>
        Cards and comments that this agent reads are sent to{" "}
        {needsAddress || !provider ? "this provider" : provider.name}. Deskmate counts tokens, but the provider's bill
        is the true figure.
      </Notice>
    </>
  );
}
