/** The tabs of an agent's page, after the first. They stand apart from it so that the router need not load it. */
export const agentTabs = ["notes", "follow-ups", "tools", "settings"] as const;

export type AgentTab = (typeof agentTabs)[number];
