import { useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { Bot } from "lucide-react";
import { api, bodyOf } from "@/api/client";
import { keys } from "@/api/keys";
import type { Receipt } from "@/api/types";
import { inWorkspace } from "@/api/workspace";
import { mentionedIn } from "@/features/markdown/mentions";
import { useMember, useMembers } from "@/features/members/api";
import { useOpenRuns } from "./api";
import { describeReceipt } from "./receiptWording";

/** Older posts show only the receipts that events bring, so that a long history costs no requests. */
const RECENT_MS = 60 * 60_000;

/** Tells the writer of a post why an agent is not simply getting on with it. */
export function Receipts({ post }: { post: { id: string; body: string; created_at: string } }) {
  const members = useMembers();
  const isRecent = Date.now() - Date.parse(post.created_at) < RECENT_MS;
  const { data } = useQuery({
    queryKey: keys.receipts(post.id),
    queryFn: async () => {
      const params = { path: inWorkspace(), query: { subject_id: post.id } };
      return (await bodyOf(api.GET("/api/v1/w/{slug}/receipts", { params }))).items;
    },
    enabled: isRecent && mentionedIn(post.body, members).some(({ is_agent }) => is_agent),
  });
  return data?.map((receipt) => <StandingReceipt key={receipt.agent_id} receipt={receipt} />);
}

function StandingReceipt({ receipt }: { receipt: Receipt }) {
  const [run] = useOpenRuns(({ id }) => id === receipt.run_id);
  const stands = {
    started: false,
    joined: true,
    waiting: run !== undefined && run.state !== "running",
    refused: true,
  }[receipt.outcome];
  return (
    stands && (
      <div role="status">
        <ReceiptLine receipt={receipt} describe={describeReceipt} />
      </div>
    )
  );
}

export function ReceiptLine({ receipt, describe }: { receipt: Receipt; describe: typeof describeReceipt }) {
  const agent = useMember(receipt.agent_id);
  const colour = { started: "text-muted", joined: "text-muted", waiting: "text-attention", refused: "text-failed" };
  return (
    <p className={clsx("flex gap-1.5 text-meta", colour[receipt.outcome])}>
      <Bot className="mt-px size-3.5" /> {describe(receipt, agent)}
    </p>
  );
}
