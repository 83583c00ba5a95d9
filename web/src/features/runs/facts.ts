import type { Member, Run, RunBrief, Usage } from "@/api/types";
import { plural } from "@/lib/text";

const triggerPhrases: Record<RunBrief["trigger"]["kind"], string> = {
  assigned: "Assigned",
  unassigned: "Unassigned",
  moved: "Moved",
  mentioned: "Mentioned",
  messaged: "Messaged",
  commented: "Comment",
  replied: "Reply",
  follow_up: "Follow-up",
  manual: "Started",
};

/** Why a run began, such as "Assigned by Grace". */
export function describeTrigger({ trigger }: RunBrief, requester: string | undefined): string {
  const phrase = triggerPhrases[trigger.kind];
  return requester ? `${phrase} ${trigger.kind === "follow_up" ? "for" : "by"} ${requester}` : phrase;
}

/** What to call the place that a run was asked in. */
export function nameOfPlace({ card_ref, page_id, thread_id }: RunBrief): string {
  if (card_ref) return card_ref;
  if (page_id) return "a wiki page";
  return thread_id ? "a chat thread" : "a direct message";
}

/** A guest cannot look agents up. */
export function nameOfAgent(agent: Member | undefined): string {
  return agent?.name ?? "An agent";
}

/** What an open run is doing, to follow its agent's name. */
export function describeDoing(run: RunBrief): string {
  if (run.waiting_for === "approval") return "is waiting for an approval";
  if (run.waiting_for === "answer") return "is waiting for an answer";
  if (run.state === "deferred") return "is reading the files…";
  if (run.state === "queued") return run.started_at ? "is about to go on…" : "is waiting to start…";
  return run.activity === "" || run.activity === "Thinking" ? "is thinking…" : "is working…";
}

/** What a running run last did, unless the server gives only a word that stands in for that. */
export function latestStep({ state, activity }: RunBrief): string {
  return state !== "running" || activity === "Thinking" || activity === "Working" ? "" : activity;
}

export function formatCost(usd: number | null): string {
  if (usd === null) return "cost not known";
  return `≈ $${usd.toFixed(usd < 1 ? 4 : 2)}`;
}

export function formatRunTokens({ usage, usage_known }: Run): string {
  return usage_known ? plural(totalTokens(usage), "token") : "tokens not known";
}

export function totalTokens({ input, cached_input, cache_write, output }: Usage): number {
  return input + cached_input + cache_write + output;
}

export function describeUsage({ input, cached_input, cache_write, output }: Usage): string {
  const parts = [
    `${input.toLocaleString()} in`,
    cached_input > 0 && `${cached_input.toLocaleString()} cached`,
    cache_write > 0 && `${cache_write.toLocaleString()} written to cache`,
    `${output.toLocaleString()} out`,
  ];
  return `Tokens: ${parts.filter(Boolean).join(", ")}`;
}

/** Indents JSON, and leaves any other text as it is. */
export function formatRaw(text: string): string {
  try {
    return /^\s*[[{]/.test(text) ? JSON.stringify(JSON.parse(text), null, 2) : text;
  } catch {
    return text;
  }
}
