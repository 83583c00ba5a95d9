import { PageBody, PageHeader } from "@/ui/Page";
import { AddAgentButton, AgentList } from "./AgentList";

export function AgentsPage() {
  return (
    <>
      <PageHeader title="Agents">
        <AddAgentButton variant="ghost" />
      </PageHeader>
      <PageBody>
        <AgentList />
      </PageBody>
    </>
  );
}
