import { PageBody, PageHeader } from "@/ui/Page";
import { AddAgentButton, AgentList, DeactivatedAgents } from "./AgentList";
import { PauseAllButton } from "./Pausing";

export function AgentsPage() {
  return (
    <>
      <PageHeader title="Agents">
        <PauseAllButton />
        <AddAgentButton variant="ghost" />
      </PageHeader>
      <PageBody>
        <AgentList />
        <DeactivatedAgents />
      </PageBody>
    </>
  );
}
