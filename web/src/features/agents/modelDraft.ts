import type { Agent } from "@/api/types";

export interface ModelDraft {
  provider: string;
  base_url: string;
  api_key: string;
  name: string;
}

export const blankModel: ModelDraft = { provider: "", base_url: "", api_key: "", name: "" };

export function draftOfModel({ model }: Agent): ModelDraft {
  if (!model || model.scripted) return blankModel;
  return { provider: model.provider, base_url: model.base_url, api_key: "", name: model.name };
}

/** A key that is left out keeps the stored one; an empty key means that the agent has none of its own. */
export function modelBody(draft: ModelDraft, agent?: Agent) {
  return {
    provider: draft.provider,
    name: draft.name.trim(),
    base_url: addressOf(draft) || undefined,
    api_key: draft.api_key.trim() || (keepsAddress(draft, agent) ? undefined : ""),
  };
}

/** A model to try. A saved agent's key fills in for one that is left out. */
export type ModelTrial = ReturnType<typeof modelBody> & { agent_id?: string };

/** A stored key is only ever sent to the address it was given for. */
export function keepsAddress(draft: ModelDraft, agent: Agent | undefined): boolean {
  return draft.provider === agent?.model?.provider && addressOf(draft) === agent.model.base_url;
}

/** The address as the server stores it. */
function addressOf(draft: ModelDraft): string {
  return draft.base_url.trim().replace(/\/+$/, "");
}
