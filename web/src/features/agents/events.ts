import { refresh } from "@/api/cache";
import { keys } from "@/api/keys";
import type { LiveEvent } from "@/live/events";

export function applyAgentEvent(event: LiveEvent): void {
  switch (event.type) {
    case "agent.updated":
      refresh(keys.agents);
      break;
    case "agent_policy.updated":
      refresh(keys.agentPolicy);
      // Pausing all of them shows in each one's status.
      refresh(keys.agents);
      break;
    case "guidance.updated":
      refresh(keys.guidance(event.guidance.project_key));
      break;
    case "agent_note.updated":
      refresh(keys.agentNotes(event.agent_note.agent_id));
      break;
    case "follow_up.updated":
      refresh(keys.followUps(event.follow_up.agent_id));
      break;
  }
}
