import { useMutation } from "@tanstack/react-query";
import { useId } from "react";
import { api, bodyOf } from "@/api/client";
import type { Provider } from "@/api/types";
import { at } from "@/api/workspace";
import { TextField } from "@/ui/Field";
import type { ModelTrial } from "./modelDraft";

interface ModelNameFieldProps {
  provider: Provider | undefined;
  /** How to reach the provider, to ask it for suggestions. */
  trial: ModelTrial;
  hasKey: boolean;
  required?: boolean;
  value: string;
  onChange: (name: string) => void;
}

export function ModelNameField({ provider, trial, hasKey, required, value, onChange }: ModelNameFieldProps) {
  const listId = useId();
  // Suggestions are a nicety: any model id is accepted, and Check key is what reports a fault.
  const suggestions = useMutation({
    mutationFn: () => bodyOf(api.POST("/api/v1/w/{slug}/model-lists", { ...at(), body: trial })),
  });
  const canList =
    provider &&
    !provider.has_deployments &&
    (hasKey || !provider.needs_key) &&
    (!provider.needs_address || URL.canParse(trial.base_url ?? ""));

  return (
    <>
      <TextField
        label={provider?.has_deployments ? "Deployment" : "Model"}
        name="model.name"
        required={required}
        list={listId}
        autoCapitalize="none"
        spellCheck={false}
        hint={
          provider?.has_deployments
            ? "The name that you deployed the model under."
            : "Any model id that the provider hosts, fine-tunes too."
        }
        value={value}
        onFocus={() => canList && suggestions.mutate()}
        onChange={(event) => onChange(event.target.value)}
      />
      <datalist id={listId}>
        {suggestions.data?.items.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </>
  );
}
