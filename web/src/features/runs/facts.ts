import type { Run, RunBrief, Usage } from "@/api/types";
import { plural } from "@/lib/text";

const triggerPhrases: Record<string, string> = {
  assigned: "Assigned",
  unassigned: "Unassigned",
  moved: "Moved",
  mentioned: "Mentioned",
  commented: "Comment",
  replied: "Reply",
  manual: "Started",
};

/** Why a run began, such as "Assigned by Grace". */
export function describeTrigger({ trigger }: RunBrief, requester: string | undefined): string {
  const phrase = triggerPhrases[trigger.kind] ?? "Started";
  return requester ? `${phrase} by ${requester}` : phrase;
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
