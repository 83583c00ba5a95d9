import { useQuery } from "@tanstack/react-query";
import { Check } from "lucide-react";
import { useState } from "react";
import { batched } from "@/api/batched";
import { api, bodyOf, commaSeparated } from "@/api/client";
import { keys } from "@/api/keys";
import { inWorkspace } from "@/api/workspace";
import { PathLink } from "@/ui/PathLink";

const SHOWN_AT_FIRST = 3;

const findActions = batched(
  async (run_ids) => {
    const params = { path: inWorkspace(), query: { run_ids } };
    return (await bodyOf(api.GET("/api/v1/w/{slug}/run-actions", { params, ...commaSeparated }))).items;
  },
  (found) => found.run_id,
);

/** What a run changed, as links. */
export default function RunActions({ runId }: { runId: string }) {
  const actions = useQuery({ queryKey: keys.runActions(runId), queryFn: () => findActions(runId) }).data?.actions;
  const [unfolded, setUnfolded] = useState(false);
  if (!actions) return null;

  const shown = unfolded || actions.length <= SHOWN_AT_FIRST + 1 ? actions : actions.slice(0, SHOWN_AT_FIRST);
  const line = "flex min-h-6 max-w-full items-center gap-1.5 rounded-tag hover:text-ink hover:underline";
  return (
    <ul aria-label="Actions" className="grid grid-cols-1 text-meta text-muted *:flex">
      {shown.map(({ summary, path }, place) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a run can do the same thing twice
        <li key={place}>
          <PathLink path={path} className={line}>
            <Check className="size-3.5 text-done" />
            <span className="truncate">{summary}</span>
          </PathLink>
        </li>
      ))}
      {shown.length < actions.length && (
        <li>
          <button type="button" className={`${line} pl-5`} onClick={() => setUnfolded(true)}>
            Show {actions.length - shown.length} more
          </button>
        </li>
      )}
    </ul>
  );
}
