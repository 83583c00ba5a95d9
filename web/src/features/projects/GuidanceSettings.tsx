import { useQuery } from "@tanstack/react-query";
import { patch } from "@/api/cache";
import { api, bodyOf } from "@/api/client";
import { keys } from "@/api/keys";
import type { Project } from "@/api/types";
import { at } from "@/api/workspace";
import { useMe } from "@/features/members/api";
import { DraftForm } from "@/ui/DraftForm";
import { Panel, Section } from "@/ui/Page";
import { Loaded } from "@/ui/states";
import { toast } from "@/ui/toast";

const path = "/api/v1/w/{slug}/projects/{key}/guidance";

export function GuidanceSettings({ project: { id, key } }: { project: Project }) {
  const me = useMe();
  const guidance = useQuery({ queryKey: keys.guidance(key), queryFn: () => bodyOf(api.GET(path, at({ key }))) });

  async function save(text: string) {
    const saved = await bodyOf(api.PUT(path, { ...at({ key }), body: { text } }));
    patch(keys.guidance(key), () => saved);
    toast("Guidance saved");
  }
  return (
    <Section
      title="Guidance for agents"
      description="Given to every agent that works in this project, after the workspace's guidance. Everyone in the project may read it."
    >
      <Loaded query={guidance}>
        {({ text }) => (
          <Panel>
            <DraftForm
              key={id}
              place={`${me.id}.guidance.${id}`}
              label="Project guidance"
              name="text"
              placeholder="A card is ready for review when…"
              rows={4}
              saved={text}
              submit="Save guidance"
              onSave={save}
            />
          </Panel>
        )}
      </Loaded>
    </Section>
  );
}
