import { useQuery } from "@tanstack/react-query";
import { Plus, Terminal } from "lucide-react";
import { refresh } from "@/api/cache";
import { api } from "@/api/client";
import { keys } from "@/api/keys";
import { readAll } from "@/api/paging";
import { formatDate } from "@/lib/time";
import { Button } from "@/ui/Button";
import { askToConfirm, openDialog } from "@/ui/dialogs";
import { Section } from "@/ui/Page";
import { Empty, Loaded } from "@/ui/states";
import { SettingRow } from "./SettingRow";

export function Tokens() {
  const tokens = useQuery({
    queryKey: keys.tokens,
    queryFn: () => readAll((query) => api.GET("/api/v1/account/tokens", { params: { query } })),
    staleTime: 0,
  });
  const create = (
    <Button
      onClick={() =>
        openDialog(
          import("./NewTokenDialog").then((module) => module.NewTokenDialog),
          {},
        )
      }
    >
      <Plus className="-ml-0.5" /> New token
    </Button>
  );

  return (
    <Section title="API tokens" description="A token lets the command line or a script act as you." action={create}>
      <Loaded query={tokens}>
        {(tokens) => (
          <ul className="rows">
            {tokens.length === 0 && (
              <li>
                <Empty icon={<Terminal />}>You have no tokens yet.</Empty>
              </li>
            )}
            {tokens.map(({ id, name, created_at }) => (
              <SettingRow key={id} icon={<Terminal />} title={name} detail={`Created ${formatDate(created_at)}`}>
                <Button variant="ghost" onClick={() => confirmRevoke(id, name)}>
                  Revoke
                </Button>
              </SettingRow>
            ))}
          </ul>
        )}
      </Loaded>
    </Section>
  );
}

function confirmRevoke(id: string, name: string): void {
  askToConfirm({
    title: `Revoke “${name}”?`,
    description: "Whatever uses this token stops working at once.",
    confirm: "Revoke token",
    onConfirm: () =>
      api.DELETE("/api/v1/account/tokens/{id}", { params: { path: { id } } }).then(() => refresh(keys.tokens)),
  });
}
