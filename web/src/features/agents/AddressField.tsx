import type { Provider } from "@/api/types";
import { TextField } from "@/ui/Field";

interface AddressFieldProps {
  provider: Provider | undefined;
  required?: boolean;
  value: string;
  onChange: (address: string) => void;
}

export function AddressField({ provider, required, value, onChange }: AddressFieldProps) {
  const isOurs = provider?.needs_address;
  return (
    <TextField
      label="Address"
      name="model.base_url"
      type="url"
      required={required}
      disabled={!isOurs}
      placeholder={isOurs ? provider.example_address : provider && "Set on the server"}
      hint={isOurs && (provider.has_deployments ? "Your resource's endpoint." : "Any OpenAI-compatible server.")}
      value={isOurs ? value : (provider?.base_url ?? "")}
      onChange={(event) => onChange(event.target.value)}
    />
  );
}
