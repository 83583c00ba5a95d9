import { Link } from "@tanstack/react-router";
import type { Run } from "@/api/types";
import { inWorkspace } from "@/api/workspace";
import { useAgent } from "@/features/agents/api";
import { useCan } from "@/features/members/api";
import { buttonClass } from "@/ui/Button";
import { Notice } from "@/ui/Notice";

/** Why a run ended short, and a way on. */
export function EndNotice({ run }: { run: Run }) {
  const agent = useAgent(run.agent_id);
  const canMend = useCan("manage_agents");
  if (run.state === "cancelled") return <Notice>{run.reason}</Notice>;
  if (run.state !== "failed") return null;

  const settings = canMend && (
    <Link
      to="/w/$slug/agents/$id"
      params={inWorkspace({ id: run.agent_id })}
      search={{ tab: "settings" }}
      className={buttonClass()}
    >
      Agent settings
    </Link>
  );
  return (
    <Notice tone="failed" action={settings}>
      {run.reason}
      {run.path && agent && (
        <span className="block text-muted">
          To try again, mention @{agent.handle}{" "}
          {run.card_ref ? `in a comment on ${run.card_ref}` : "where it was asked"}.
        </span>
      )}
    </Notice>
  );
}
