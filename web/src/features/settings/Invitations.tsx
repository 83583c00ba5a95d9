import { useQuery } from "@tanstack/react-query";
import { Mail } from "lucide-react";
import { refresh } from "@/api/cache";
import { api } from "@/api/client";
import { keys } from "@/api/keys";
import { readAll } from "@/api/paging";
import { at, inWorkspace } from "@/api/workspace";
import { roleLabels } from "@/features/members/roles";
import { formatDate } from "@/lib/time";
import { Button } from "@/ui/Button";
import { Section } from "@/ui/Page";
import { toastError } from "@/ui/toast";
import { SettingRow } from "./SettingRow";

export function Invitations() {
  const { data: invites } = useQuery({
    queryKey: keys.invites,
    queryFn: () => readAll((query) => api.GET("/api/v1/w/{slug}/invites", { params: { path: inWorkspace(), query } })),
    staleTime: 0,
  });
  const revoke = (id: string) =>
    api.DELETE("/api/v1/w/{slug}/invites/{id}", at({ id })).then(() => refresh(keys.invites), toastError);

  if (!invites?.length) return null;
  return (
    <Section title="Invitations">
      <ul className="rows">
        {invites.map((invite) => (
          <SettingRow
            key={invite.id}
            icon={<Mail />}
            title={invite.email}
            detail={`${roleLabels[invite.role]} · expires ${formatDate(invite.expires_at)}`}
          >
            <Button variant="ghost" onClick={() => revoke(invite.id)}>
              Revoke
            </Button>
          </SettingRow>
        ))}
      </ul>
    </Section>
  );
}
