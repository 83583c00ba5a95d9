import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { api, bodyOf } from "@/api/client";
import type { DraftPlace } from "@/api/types";
import { at } from "@/api/workspace";
import { mentionedIn } from "@/features/markdown/mentions";
import { useMembers } from "@/features/members/api";
import { ReceiptLine } from "./Receipts";
import { foretellReceipt } from "./receiptWording";

const PAUSE_MS = 300;

interface WakePreviewProps {
  place: DraftPlace;
  text: string;
  /** Members who may hear what is written here without being named. */
  listenerIds: (string | null | undefined)[];
}

/** Says what sending a draft would do to each agent. The server is asked only if one could be concerned. */
export function WakePreview({ place, text, listenerIds }: WakePreviewProps) {
  const agents = useMembers().filter(({ is_agent }) => is_agent);
  const mayConcern = agents.some(({ id }) => listenerIds.includes(id)) || mentionedIn(text, agents).length > 0;
  return mayConcern && text.trim() !== "" && <Forecast place={place} text={text} />;
}

function Forecast({ place, text }: Omit<WakePreviewProps, "listenerIds">) {
  const [body, setBody] = useState(text);
  useEffect(() => {
    const pause = setTimeout(() => setBody(text), PAUSE_MS);
    return () => clearTimeout(pause);
  }, [text]);

  const { data } = useQuery({
    queryKey: ["wake-preview", place, body],
    queryFn: () => bodyOf(api.POST("/api/v1/w/{slug}/wake-preview", { ...at(), body: { ...place, body } })),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  return data?.items.map((receipt) => (
    <ReceiptLine key={receipt.agent_id} receipt={receipt} describe={foretellReceipt} />
  ));
}
