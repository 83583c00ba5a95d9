import type { Project } from "@/api/types";
import { useCan } from "@/features/members/api";
import { NotFound } from "@/features/shell/RouteError";
import { FieldPair, TextField } from "@/ui/Field";
import { Form, FormActions, type FormValues } from "@/ui/Form";
import { Panel, Section } from "@/ui/Page";
import { TimeZoneField } from "@/ui/TimeZoneField";
import { toast } from "@/ui/toast";
import { updateProject } from "./api";
import { ColumnSettings } from "./ColumnSettings";
import { MemberSettings } from "./MemberSettings";
import { ProjectSubpage } from "./ProjectSubpage";

export function ProjectSettingsPage() {
  if (!useCan("manage_projects")) return <NotFound />;
  return (
    <ProjectSubpage title="Settings">
      {(project) => (
        <>
          <GeneralSettings project={project} />
          <MemberSettings project={project} />
          <ColumnSettings project={project} />
        </>
      )}
    </ProjectSubpage>
  );
}

function GeneralSettings({ project }: { project: Project }) {
  async function save(values: FormValues) {
    await updateProject(project.key, { name: values("name"), time_zone: values("time_zone") });
    toast("Project saved");
  }
  return (
    <Section title="General">
      <Panel>
        <Form onSubmit={save}>
          <FieldPair>
            <TextField label="Name" name="name" required defaultValue={project.name} />
            <TimeZoneField current={project.time_zone} />
          </FieldPair>
          <FormActions submit="Save" />
        </Form>
      </Panel>
    </Section>
  );
}
