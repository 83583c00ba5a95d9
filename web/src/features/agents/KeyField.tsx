import { useState } from "react";
import type { Agent, Provider, ProviderKey } from "@/api/types";
import { Button } from "@/ui/Button";
import { Field, TextField } from "@/ui/Field";

/** Keeps browsers from offering the person's own password, or saving the key as one. */
export const secretInput = { type: "password", autoComplete: "new-password", "data-1p-ignore": true } as const;

interface KeyFieldProps {
  provider: Provider | undefined;
  /** The workspace's or the instance's key for this provider. */
  shared: ProviderKey | undefined;
  /** The saved model, as long as the form still has its address. */
  stored: Agent["model"] | undefined;
  /** The agent has a key of its own, whether or not it still applies. */
  wasStored: boolean;
  value: string;
  onChange: (key: string) => void;
}

export function KeyField({ provider, shared, stored, wasStored, value, onChange }: KeyFieldProps) {
  const [replacing, setReplacing] = useState(false);
  const hasOwnKey = stored?.key_source === "agent";

  if (hasOwnKey && !replacing && !value) {
    return (
      <Field label="API key" name="model.api_key" hint="Stored encrypted, and never shown again.">
        {(control) => (
          <div className="flex gap-2">
            <input {...control} disabled value={maskedKey(stored.key_last4)} className="input" />
            <Button size="field" onClick={() => setReplacing(true)}>
              Replace key
            </Button>
          </div>
        )}
      </Field>
    );
  }
  return (
    <TextField
      label="API key"
      name="model.api_key"
      {...secretInput}
      autoFocus={replacing}
      required={provider?.needs_key && wasStored && !hasOwnKey && !shared}
      hint={hasOwnKey ? "Leave it empty to keep the current key." : hintFor(provider, shared, wasStored)}
      value={value}
      onChange={(event) => onChange(event.target.value)}
    />
  );
}

export function maskedKey(last4: string | null): string {
  return `••••••••${last4 ?? ""}`;
}

function hintFor(provider: Provider | undefined, shared: ProviderKey | undefined, wasStored: boolean): string {
  if (shared) {
    const where = provider?.needs_address ? `, if the address is at ${provider.name}` : "";
    return `Leave it empty to use the ${shared.source}'s key (${maskedKey(shared.last4)})${where}.`;
  }
  if (wasStored) return "The address has changed, so the key is needed again. Saving removes the old one.";
  if (provider && !provider.needs_key)
    return "Leave it empty if the server needs none. A key is stored encrypted, and never shown again.";
  return "Stored encrypted, and never shown again.";
}
