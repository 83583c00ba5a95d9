import type { Provider } from "@/api/types";
import { secretInput } from "@/features/agents/KeyField";
import { Dialog } from "@/ui/Dialog";
import { TextField } from "@/ui/Field";
import { Form, FormActions } from "@/ui/Form";

interface ProviderKeyDialogProps {
  provider: Provider;
  onSave: (key: string) => Promise<void>;
  onClose: () => void;
}

export function ProviderKeyDialog({ provider, onSave, onClose }: ProviderKeyDialogProps) {
  return (
    <Dialog
      title={`${provider.name} key`}
      description={`For every ${provider.name} agent that has no key of its own.`}
      onClose={onClose}
    >
      <Form onSubmit={(values) => onSave(values("api_key").trim()).then(onClose)}>
        <TextField label="API key" name="api_key" required {...secretInput} />
        <FormActions submit="Save key" />
      </Form>
    </Dialog>
  );
}
