import { patch, queryClient, refresh, upsert } from "@/api/cache";
import { keys } from "@/api/keys";
import type { Comment, RunBrief, Work } from "@/api/types";
import { membersQuery } from "@/features/members/api";
import { wikiKeys } from "@/features/wiki/keys";
import type { GivenReceipt } from "@/live/events";
import { toastNotice } from "@/ui/toast";
import { describeReceipt } from "./receiptWording";
import { forgetStreamedText, opensWithStreamedText } from "./streamedText";

export function storeRun(run: RunBrief): void {
  if (run.card_id) upsert(keys.cardRuns(run.card_id), run);
  if (run.ended_at === null) upsert(keys.openRuns, run);
  else void closeRun(run);
  // What it said on its way to the wait is over when it goes on.
  if (run.state === "waiting") forgetStreamedText(run.id);
  refresh(keys.run(run.id));
  refresh(keys.agentRuns(run.agent_id));
  // An agent's status follows its runs.
  refresh(keys.agents);
}

async function closeRun({ id, page_id }: RunBrief): Promise<void> {
  refresh(keys.runActions(id));
  // Events do not carry a page's comments, so the streamed answer stays until the real one has been fetched.
  if (page_id) await queryClient.refetchQueries({ queryKey: wikiKeys.comments(page_id), type: "active" });
  dropOpenRun(id);
}

/** A run's last post arrives just before the news of its end, and must not show beside its streamed self meanwhile. */
export function yieldToPost({ run_id, author, body }: Pick<Comment, "run_id" | "author" | "body">): void {
  if (run_id && (!author?.id || opensWithStreamedText(run_id, body))) dropOpenRun(run_id);
}

function dropOpenRun(id: string): void {
  patch<RunBrief[]>(keys.openRuns, (all) => all.filter((run) => run.id !== id));
}

export function storeWork(work: Work, ended: boolean): void {
  patch<Work[]>(keys.work, (all) => {
    const others = all.filter((other) => other.run_id !== work.run_id || other.card_id !== work.card_id);
    return ended ? others : [...others, work];
  });
  // A card's run tells of its steps only this way.
  const isOwn = (run: RunBrief) => run.id === work.run_id && run.card_id === work.card_id;
  patch<RunBrief[]>(keys.openRuns, (all) => all.map((run) => (isOwn(run) ? { ...run, activity: work.activity } : run)));
}

export function storeReceipt(receipt: GivenReceipt): void {
  const { subject_id, agent_id, card_ref, outcome } = receipt;
  // It can come before the post that it belongs under.
  queryClient.setQueryData<GivenReceipt[]>(keys.receipts(subject_id), (all = []) => [
    ...all.filter((other) => other.agent_id !== agent_id),
    receipt,
  ]);
  if (!card_ref || (outcome !== "waiting" && outcome !== "refused")) return;
  const agent = queryClient.getQueryData(membersQuery.queryKey)?.find(({ id }) => id === agent_id);
  toastNotice(`${card_ref}: ${describeReceipt(receipt, agent)}`);
}
