import { useQuery } from "@tanstack/react-query";
import { KeyRound } from "lucide-react";
import { refresh } from "@/api/cache";
import { api } from "@/api/client";
import { keys } from "@/api/keys";
import type { Provider, ProviderKey } from "@/api/types";
import { at } from "@/api/workspace";
import { providerKeysQuery, providersQuery } from "@/features/agents/catalog";
import { maskedKey } from "@/features/agents/KeyField";
import { Button } from "@/ui/Button";
import { askToConfirm, openDialog } from "@/ui/dialogs";
import { Section } from "@/ui/Page";
import { Loaded } from "@/ui/states";
import { SettingRow } from "./SettingRow";

export function Providers() {
  const providers = useQuery(providersQuery).data;
  return (
    <Section
      title="AI providers"
      description="An agent with no key of its own uses the workspace's. Keys are stored encrypted and never shown again. A custom server is set up on its agent."
    >
      <Loaded query={useQuery(providerKeysQuery)}>
        {(providerKeys) => (
          <ul className="rows">
            {providerKeys.map((held) => {
              const provider = providers?.find(({ id }) => id === held.provider);
              return provider && <ProviderRow key={provider.id} provider={provider} held={held} />;
            })}
          </ul>
        )}
      </Loaded>
    </Section>
  );
}

function ProviderRow({ provider, held }: { provider: Provider; held: ProviderKey }) {
  const isOurs = held.source === "workspace";
  const detail =
    held.source === "none"
      ? "No key"
      : `${isOurs ? "Workspace key" : "The server's default key"} ${maskedKey(held.last4)}`;

  const save = async (api_key: string) => {
    await api.PUT("/api/v1/w/{slug}/provider-keys/{provider}", { ...at({ provider: provider.id }), body: { api_key } });
    keysChanged();
  };
  const confirmRemove = () =>
    askToConfirm({
      title: `Remove the ${provider.name} key?`,
      description: "Agents that rely on it cannot run until they have another.",
      confirm: "Remove key",
      onConfirm: () =>
        api.DELETE("/api/v1/w/{slug}/provider-keys/{provider}", at({ provider: provider.id })).then(keysChanged),
    });

  return (
    <SettingRow
      icon={<KeyRound className={held.source === "none" ? undefined : "text-done"} />}
      title={provider.name}
      detail={detail}
    >
      {isOurs && (
        <Button variant="ghost" onClick={confirmRemove}>
          Remove
        </Button>
      )}
      <Button
        onClick={() =>
          openDialog(
            import("./ProviderKeyDialog").then((module) => module.ProviderKeyDialog),
            { provider, onSave: save },
          )
        }
      >
        {isOurs ? "Replace key" : "Add key"}
      </Button>
    </SettingRow>
  );
}

function keysChanged(): void {
  refresh(keys.providerKeys);
  refresh(keys.agents);
}
