import { Link } from "@tanstack/react-router";
import { CalendarRange, Pencil, Plus, Trash2 } from "lucide-react";
import { api } from "@/api/client";
import type { Project, Sprint } from "@/api/types";
import { at, inWorkspace } from "@/api/workspace";
import { useCan } from "@/features/members/api";
import { plural } from "@/lib/text";
import { addDays, formatDay, today } from "@/lib/time";
import { Button, IconButton } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { askToConfirm, openDialog } from "@/ui/dialogs";
import { FieldPair, TextField } from "@/ui/Field";
import { Form, FormActions, type FormValues } from "@/ui/Form";
import { PageBody } from "@/ui/Page";
import { Empty, Loaded } from "@/ui/states";
import { Tag } from "@/ui/Tag";
import { useSprints } from "./api";
import { layouts, ProjectBar } from "./ProjectBar";
import { ProjectFrame } from "./ProjectFrame";

export function SprintsPage() {
  return <ProjectFrame>{(project) => <Sprints project={project} />}</ProjectFrame>;
}

function Sprints({ project }: { project: Project }) {
  const sprints = useSprints(project.key);
  const add = useCan("manage_projects") && (
    <Button onClick={() => edit(project)}>
      <Plus /> New sprint
    </Button>
  );
  return (
    <>
      <ProjectBar project={project}>{Boolean(sprints.data?.length) && add}</ProjectBar>
      <PageBody>
        <Loaded query={sprints}>
          {(all) =>
            all.length ? (
              <ul className="rows">
                {all.toReversed().map((sprint) => (
                  <Row key={sprint.id} project={project} sprint={sprint} />
                ))}
              </ul>
            ) : (
              <Empty icon={<CalendarRange />} action={add}>
                A sprint gathers the cards for a stretch of days, and shows how far they are.
              </Empty>
            )
          }
        </Loaded>
      </PageBody>
    </>
  );
}

function Row({ project, sprint }: { project: Project; sprint: Sprint }) {
  const remove = () =>
    askToConfirm({
      title: `Delete ${sprint.name}?`,
      description: "Its cards stay, in no sprint.",
      confirm: "Delete",
      onConfirm: () =>
        api.DELETE("/api/v1/w/{slug}/projects/{key}/sprints/{id}", at({ key: project.key, id: sprint.id })),
    });
  return (
    <li className="row py-3">
      <div className="grid min-w-0 flex-1 grid-cols-1 gap-1.5">
        <p className="flex items-center gap-2">
          <Link
            to={layouts.board}
            params={inWorkspace({ key: project.key })}
            search={{ sprint_id: sprint.id }}
            className="truncate font-medium hover:underline"
          >
            {sprint.name}
          </Link>
          {sprint.starts_on <= today() && today() <= sprint.ends_on && <Tag>Now</Tag>}
          <span className="ml-auto whitespace-nowrap text-muted">
            {formatDay(sprint.starts_on)} to {formatDay(sprint.ends_on)}
          </span>
        </p>
        <div className="h-1.5 overflow-hidden rounded-full bg-selected">
          <div className="h-full bg-done" style={{ width: `${(100 * sprint.cards_done) / (sprint.cards || 1)}%` }} />
        </div>
        <p className="text-meta text-muted">
          {sprint.cards_done} of {plural(sprint.cards, "card")} done
          {sprint.points > 0 && ` · ${sprint.points_done} of ${plural(sprint.points, "point")}`}
        </p>
      </div>
      {useCan("manage_projects") && (
        <span className="flex">
          <IconButton label={`Edit ${sprint.name}`} onClick={() => edit(project, sprint)}>
            <Pencil />
          </IconButton>
          <IconButton label={`Delete ${sprint.name}`} onClick={remove}>
            <Trash2 />
          </IconButton>
        </span>
      )}
    </li>
  );
}

function edit(project: Project, sprint?: Sprint): void {
  openDialog(Promise.resolve(SprintDialog), { projectKey: project.key, sprint });
}

function SprintDialog({ projectKey, sprint, onClose }: { projectKey: string; sprint?: Sprint; onClose: () => void }) {
  async function save(values: FormValues) {
    const body = { name: values("name"), starts_on: values("starts_on"), ends_on: values("ends_on") };
    await (sprint
      ? api.PUT("/api/v1/w/{slug}/projects/{key}/sprints/{id}", { ...at({ key: projectKey, id: sprint.id }), body })
      : api.POST("/api/v1/w/{slug}/projects/{key}/sprints", { ...at({ key: projectKey }), body }));
    onClose();
  }
  const day = { type: "date", required: true };
  return (
    <Dialog title={sprint ? "Edit sprint" : "New sprint"} onClose={onClose}>
      <Form onSubmit={save}>
        <TextField label="Name" name="name" required defaultValue={sprint?.name} />
        <FieldPair>
          <TextField label="First day" name="starts_on" {...day} defaultValue={sprint?.starts_on ?? today()} />
          <TextField label="Last day" name="ends_on" {...day} defaultValue={sprint?.ends_on ?? addDays(today(), 13)} />
        </FieldPair>
        <FormActions submit="Save sprint" />
      </Form>
    </Dialog>
  );
}
