import type { Project } from "@/api/types";
import { useCan } from "@/features/members/api";
import { NotFound } from "@/features/shell/RouteError";
import { useEdits } from "@/lib/useEdits";
import { FieldPair, TextField } from "@/ui/Field";
import { Form, FormActions } from "@/ui/Form";
import { Panel, Section } from "@/ui/Page";
import { TimeZoneField } from "@/ui/TimeZoneField";
import { toast } from "@/ui/toast";
import { updateProject } from "./api";
import { ColumnSettings } from "./ColumnSettings";
import { GuidanceSettings } from "./GuidanceSettings";
import { MemberSettings } from "./MemberSettings";
import { ProjectSubpage } from "./ProjectSubpage";

export function ProjectSettingsPage() {
  if (!useCan("manage_projects")) return <NotFound />;
  return (
    <ProjectSubpage title="Settings">
      {(project) => (
        <>
          <GeneralSettings key={project.id} project={project} />
          <MemberSettings project={project} />
          <ColumnSettings project={project} />
          <GuidanceSettings project={project} />
        </>
      )}
    </ProjectSubpage>
  );
}

function GeneralSettings({ project }: { project: Project }) {
  const general = useEdits({ name: project.name, time_zone: project.time_zone });
  async function save() {
    await general.saveWith((edits) => updateProject(project.key, edits));
    toast("Project saved");
  }
  return (
    <Section title="General">
      <Panel>
        <Form onSubmit={save}>
          <FieldPair>
            <TextField label="Name" name="name" required {...general.bind("name")} />
            <TimeZoneField {...general.bind("time_zone")} />
          </FieldPair>
          <FormActions submit="Save" />
        </Form>
      </Panel>
    </Section>
  );
}
