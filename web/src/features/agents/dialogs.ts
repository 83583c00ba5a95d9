import type { Agent } from "@/api/types";
import { openDialog } from "@/ui/dialogs";

export interface AddAgentOptions {
  model?: { provider: string; base_url: string };
  /** Takes the place of opening the new agent's page. */
  onAdded?: (agent: Agent, projectKeys: string[]) => Promise<unknown>;
}

export function startAddingAgent(options: AddAgentOptions = {}): void {
  openDialog(
    import("./AddAgentDialog").then((module) => module.AddAgentDialog),
    options,
  );
}
