import { useQuery } from "@tanstack/react-query";
import { Mail, MailX } from "lucide-react";
import { refresh } from "@/api/cache";
import { api, bodyOf } from "@/api/client";
import { keys } from "@/api/keys";
import { at } from "@/api/workspace";
import { useSendsEmail } from "@/features/instance/useSendsEmail";
import { IconButton } from "@/ui/Button";
import { toastError } from "@/ui/toast";

const path = "/api/v1/w/{slug}/inbox/copies";

export function CopiesButton() {
  const { data } = useQuery({
    queryKey: [...keys.inbox, "copies"],
    queryFn: () => bodyOf(api.GET(path, at())),
    enabled: useSendsEmail(),
  });
  if (!data) return null;
  const toggle = () =>
    api.PUT(path, { ...at(), body: { by_email: !data.by_email } }).then(() => refresh(keys.inbox), toastError);

  return (
    <IconButton label={data.by_email ? "Turn e-mails off" : "Turn e-mails on"} onClick={toggle}>
      {data.by_email ? <Mail /> : <MailX />}
    </IconButton>
  );
}
