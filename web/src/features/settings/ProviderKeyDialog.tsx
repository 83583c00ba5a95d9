import { useState } from "react";
import type { Provider } from "@/api/types";
import { AddressField } from "@/features/agents/AddressField";
import { KeyCheck } from "@/features/agents/KeyCheck";
import { secretInput } from "@/features/agents/KeyField";
import { ModelNameField } from "@/features/agents/ModelNameField";
import { blankModel, modelBody } from "@/features/agents/modelDraft";
import { Dialog } from "@/ui/Dialog";
import { TextField } from "@/ui/Field";
import { Form, FormActions } from "@/ui/Form";

interface ProviderKeyDialogProps {
  provider: Provider;
  onSave: (key: string) => Promise<void>;
  onClose: () => void;
}

export function ProviderKeyDialog({ provider, onSave, onClose }: ProviderKeyDialogProps) {
  const [draft, setDraft] = useState({ ...blankModel, provider: provider.id });
  const trial = modelBody(draft);
  return (
    <Dialog
      title={`${provider.name} key`}
      description={`For every ${provider.name} agent that has no key of its own.`}
      onClose={onClose}
    >
      <Form onSubmit={() => onSave(draft.api_key.trim()).then(onClose)}>
        <TextField
          label="API key"
          name="api_key"
          required
          {...secretInput}
          value={draft.api_key}
          onChange={(event) => setDraft({ ...draft, api_key: event.target.value })}
        />
        <p className="text-muted">You can try it on a model first. Only the key is saved.</p>
        {provider.needs_address && (
          <AddressField
            provider={provider}
            value={draft.base_url}
            onChange={(base_url) => setDraft({ ...draft, base_url })}
          />
        )}
        <ModelNameField
          provider={provider}
          trial={trial}
          hasKey={Boolean(trial.api_key)}
          value={draft.name}
          onChange={(name) => setDraft({ ...draft, name })}
        />
        <KeyCheck key={JSON.stringify(trial)} request={trial} />
        <FormActions submit="Save key" />
      </Form>
    </Dialog>
  );
}
