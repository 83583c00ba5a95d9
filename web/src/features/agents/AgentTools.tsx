import { useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { type ChangeEvent, useId } from "react";
import type { Agent, Tool } from "@/api/types";
import { roleLabels } from "@/features/members/roles";
import { useEdits } from "@/lib/useEdits";
import { Form, FormActions } from "@/ui/Form";
import { Section } from "@/ui/Page";
import { Loaded } from "@/ui/states";
import { saveSettings } from "./api";
import { toolsQuery } from "./catalog";
import { groupTools, type LabelledTool } from "./toolGroups";

export function AgentTools({ agent }: { agent: Agent }) {
  return (
    <Section
      title="Tools"
      description={`What ${agent.name} may do in a run. It can always reply where it was asked. With “Ask me before it runs”, the change is shown to whoever asked for the run, and waits for their approval.`}
    >
      <Loaded query={useQuery(toolsQuery)}>{(tools) => <ToolForm agent={agent} tools={tools} />}</Loaded>
    </Section>
  );
}

function ToolForm({ agent, tools }: { agent: Agent; tools: Tool[] }) {
  const allowed = useTicks(tools, agent.tools);
  const asksFirst = useTicks(tools, agent.ask_first);
  const submit = () =>
    allowed.saveWith(() =>
      asksFirst.saveWith(() => saveSettings(agent, { tools: allowed.names, ask_first: asksFirst.names })),
    );
  return (
    <Form onSubmit={submit}>
      {groupTools(tools).map((group) => (
        <fieldset key={group.title} className="min-w-0">
          <legend className="mb-1.5 font-medium">{group.title}</legend>
          <ul className="rows">
            {group.tools.map((tool) => (
              <ToolRow
                key={tool.name}
                agent={agent}
                tool={tool}
                allowed={allowed.bind(tool)}
                asksFirst={asksFirst.bind(tool)}
              />
            ))}
          </ul>
        </fieldset>
      ))}
      <div className="sticky bottom-0 -my-3 grid gap-3 bg-canvas py-3">
        <FormActions submit="Save tools" />
      </div>
    </Form>
  );
}

interface Tick {
  checked: boolean;
  onChange: (event: ChangeEvent<HTMLInputElement>) => void;
}

/** Edits a list of names one tick at a time, so that saving keeps what others ticked meanwhile. */
function useTicks(tools: Tool[], saved: string[]) {
  const { values, change, saveWith } = useEdits(
    Object.fromEntries(tools.map(({ name }) => [name, saved.includes(name)])),
  );
  return {
    names: Object.keys(values).filter((name) => values[name]),
    saveWith,
    bind: ({ name }: Tool): Tick => ({
      checked: Boolean(values[name]),
      onChange: (event) => change({ ...values, [name]: event.target.checked }),
    }),
  };
}

interface ToolRowProps {
  agent: Agent;
  tool: LabelledTool;
  allowed: Tick;
  asksFirst: Tick;
}

function ToolRow({ agent, tool, allowed, asksFirst }: ToolRowProps) {
  const labelId = useId();
  const isRuledOut = !tool.roles.some((role) => role === agent.role);
  const lowestRole = tool.roles.at(-1);
  return (
    <li className="flex flex-wrap items-center justify-between gap-x-4 px-3.5">
      <label
        id={labelId}
        className={clsx("flex min-h-row items-center gap-2.5 max-md:w-full", isRuledOut && "text-muted")}
      >
        <input
          type="checkbox"
          className="shrink-0"
          {...allowed}
          disabled={isRuledOut}
          checked={allowed.checked && !isRuledOut}
        />
        {tool.label}
      </label>
      {isRuledOut && (
        <p className="text-meta text-muted max-md:pb-2.5 max-md:pl-6">
          Its {roleLabels[agent.role]} role rules this out.{lowestRole && ` It needs ${roleLabels[lowestRole]}.`}
        </p>
      )}
      {tool.writes && allowed.checked && !isRuledOut && (
        <label className="flex min-h-row items-center gap-2.5 text-muted has-checked:text-ink max-md:-mt-2 max-md:pl-6">
          <input type="checkbox" aria-describedby={labelId} {...asksFirst} />
          Ask me before it runs
        </label>
      )}
    </li>
  );
}
