import type { Agent } from "@/api/types";
import { Button } from "@/ui/Button";
import { askToConfirm } from "@/ui/dialogs";
import { Section } from "@/ui/Page";
import { toast, toastError } from "@/ui/toast";
import { updateAgent } from "./api";

export function DeactivationSettings({ agent }: { agent: Agent }) {
  const confirm = () =>
    askToConfirm({
      title: `Deactivate ${agent.name}?`,
      description:
        "Its runs end now, and it leaves the sidebar and pickers. All that it wrote stays, under its name. You can reactivate it from the list of agents, with the settings that it has now.",
      confirm: "Deactivate",
      onConfirm: () => updateAgent(agent.id, { deactivated: true }).then(() => toast(`${agent.name} is deactivated`)),
    });
  return (
    <Section
      title="Deactivate"
      description="For an agent that you no longer need. To hold its work for a while, pause it."
    >
      <Button className="justify-self-start" onClick={confirm}>
        Deactivate {agent.name}…
      </Button>
    </Section>
  );
}

export function ReactivateButton({ agent }: { agent: Agent }) {
  const reactivate = () =>
    updateAgent(agent.id, { deactivated: false }).then(() => toast(`${agent.name} is active again`), toastError);
  return <Button onClick={reactivate}>Reactivate</Button>;
}
