import { useMutation } from "@tanstack/react-query";
import type { AgentPolicy } from "@/api/types";
import { updatePolicy, usePolicy } from "@/features/agents/policy";
import { useCan, useMe } from "@/features/members/api";
import { NotFound } from "@/features/shell/RouteError";
import { DraftForm } from "@/ui/DraftForm";
import { Panel, Section } from "@/ui/Page";
import { Loaded } from "@/ui/states";
import { toast, toastError } from "@/ui/toast";

export function AllAgents() {
  const me = useMe();
  const query = usePolicy();
  if (!useCan("manage_agents")) return <NotFound />;
  return (
    <Loaded query={query}>
      {(policy) => (
        <>
          <Section title="All agents">
            <div className="rows">
              <PolicySwitch policy={policy} name="paused" label="Pause all agents">
                No agent runs, and their work waits. Agents that were paused one by one stay paused when you turn this
                off.
              </PolicySwitch>
              <PolicySwitch policy={policy} name="read_phi" label="Let agents read health information">
                Wiki pages marked as holding protected health information are hidden from agents. With this on, an agent
                can read one if the person who asks can, and its text is then sent to that agent's AI provider. Turn it
                on only if your agreements with every provider in use allow that.
              </PolicySwitch>
            </div>
          </Section>
          <Section
            title="Guidance"
            description="Given to every agent in every run, so keep it short. Everyone but guests may read it. A project can add its own in its settings."
          >
            <Panel>
              <DraftForm
                place={`${me.id}.guidance`}
                label="Workspace guidance"
                name="guidance"
                placeholder="Who you are, and how you like work done."
                rows={6}
                saved={policy.guidance}
                submit="Save guidance"
                onSave={(guidance) => updatePolicy({ guidance }).then(() => toast("Guidance saved"))}
              />
            </Panel>
          </Section>
        </>
      )}
    </Loaded>
  );
}

interface PolicySwitchProps {
  policy: AgentPolicy;
  name: "paused" | "read_phi";
  label: string;
  children: string;
}

function PolicySwitch({ policy, name, label, children }: PolicySwitchProps) {
  const change = useMutation({ mutationFn: (on: boolean) => updatePolicy({ [name]: on }), onError: toastError });
  return (
    <label className="flex gap-2.5 p-3.5">
      <input
        type="checkbox"
        className="mt-0.75 shrink-0"
        checked={change.isPending ? change.variables : policy[name]}
        onChange={(event) => change.mutate(event.target.checked)}
      />
      <span>
        <span className="block font-medium">{label}</span>
        <span className="text-muted">{children}</span>
      </span>
    </label>
  );
}
