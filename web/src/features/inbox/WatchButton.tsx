import { useQuery } from "@tanstack/react-query";
import { Bell, BellOff } from "lucide-react";
import { refresh } from "@/api/cache";
import { api, bodyOf } from "@/api/client";
import { keys } from "@/api/keys";
import type { CardSummary } from "@/api/types";
import { at } from "@/api/workspace";
import { toastError } from "@/ui/toast";

const path = "/api/v1/w/{slug}/cards/{ref}/watch";

export function WatchButton({ card, className }: { card: CardSummary; className: string }) {
  const where = at({ ref: card.ref });
  const { data } = useQuery({
    // Holding or giving a card starts its watch.
    queryKey: [...keys.inbox, "watch", card.id, card.assignee_id],
    queryFn: () => bodyOf(api.GET(path, where)),
  });
  if (!data) return null;
  const toggle = () =>
    api.PUT(path, { ...where, body: { watching: !data.watching } }).then(() => refresh(keys.inbox), toastError);

  return (
    <button type="button" className={className} onClick={toggle}>
      {data.watching ? <BellOff /> : <Bell />}
      {data.watching ? "Stop watching" : "Watch"}
    </button>
  );
}
