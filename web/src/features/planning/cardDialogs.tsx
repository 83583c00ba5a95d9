import { useNavigate } from "@tanstack/react-router";
import { useState } from "react";
import { api, bodyOf } from "@/api/client";
import type { Card } from "@/api/types";
import { at, inWorkspace } from "@/api/workspace";
import { patchCard } from "@/features/cards/api";
import { useProjects } from "@/features/projects/api";
import { formatMinutes, parseMinutes, today } from "@/lib/time";
import { Dialog } from "@/ui/Dialog";
import { FieldPair, Options, SelectField, TextField } from "@/ui/Field";
import { Form, FormActions, type FormValues } from "@/ui/Form";
import { toast } from "@/ui/toast";
import { useLabels, useSprints } from "./api";

interface Props {
  card: Card;
  onClose: () => void;
}

/** Sends only what the person changed, so it undoes nobody else's edit. */
export function PlanDialog({ card, onClose }: Props) {
  const sprints = useSprints(card.project_key).data ?? [];
  const [labels, setLabels] = useState(card.labels);
  const offered = [...new Set([...useLabels(card.project_key), ...card.labels])];

  async function save(values: FormValues) {
    const changed = (name: "due_on" | "sprint_id" | "parent") =>
      values(name) === (card[name] ?? "") ? undefined : values(name);
    const estimate = Number(values("estimate"));
    const blockers =
      values("add_blockers")
        .toUpperCase()
        .match(/[^\s,]+/g) ?? [];
    const fresh = values("label")
      .split(",")
      .filter((label) => label.trim());
    await patchCard(card.ref, {
      add_labels: [...without(labels, card.labels), ...fresh],
      remove_labels: without(card.labels, labels),
      due_on: changed("due_on"),
      sprint_id: changed("sprint_id"),
      parent: changed("parent"),
      estimate: estimate === card.estimate ? undefined : estimate,
      add_blockers: without(blockers, card.blockers),
      remove_blockers: without(card.blockers, blockers),
    });
    onClose();
  }
  const example = `${card.project_key}-1`;
  return (
    <Dialog title={`Plan ${card.ref}`} onClose={onClose}>
      <Form onSubmit={save}>
        <TextField label="New labels" name="label" placeholder="Separated by commas" />
        <fieldset aria-label="Labels" className="flex flex-wrap gap-x-4 gap-y-1.5 empty:hidden">
          {offered.map((label) => (
            <label key={label} className="flex items-center gap-1.5">
              <input
                type="checkbox"
                className="size-4 accent-accent"
                checked={labels.includes(label)}
                onChange={(event) => setLabels(event.target.checked ? [...labels, label] : without(labels, [label]))}
              />
              {label}
            </label>
          ))}
        </fieldset>
        <FieldPair>
          <TextField label="Due" name="due_on" type="date" defaultValue={card.due_on ?? ""} />
          <TextField
            label="Estimate in points"
            name="estimate"
            type="number"
            min={0}
            defaultValue={card.estimate || ""}
          />
          <SelectField label="Sprint" name="sprint_id" defaultValue={card.sprint_id ?? ""}>
            <Options labels={{ "": "No sprint", ...Object.fromEntries(sprints.map(({ id, name }) => [id, name])) }} />
          </SelectField>
          <TextField label="Part of" name="parent" placeholder={example} defaultValue={card.parent ?? ""} />
        </FieldPair>
        <TextField
          label="Waits for"
          name="add_blockers"
          placeholder={example}
          defaultValue={card.blockers.join(", ")}
          hint="An agent starts on this card only when those are finished."
        />
        <FormActions submit="Save" />
      </Form>
    </Dialog>
  );
}

export function TimeDialog({ card, onClose }: Props) {
  async function track(values: FormValues) {
    const minutes = parseMinutes(values("minutes"));
    if (minutes === undefined) throw new Error("Write the time as 45m, 1h 30m, 1.5h or 1:30.");
    await api.POST("/api/v1/w/{slug}/cards/{ref}/time", {
      ...at({ ref: card.ref }),
      body: { day: values("day"), minutes, note: values("note") },
    });
    toast(`Tracked ${formatMinutes(minutes)} on ${card.ref}`);
    onClose();
  }
  return (
    <Dialog title={`Track time on ${card.ref}`} onClose={onClose}>
      <Form onSubmit={track}>
        <FieldPair>
          <TextField label="Time" name="minutes" required placeholder="1h 30m" />
          <TextField label="Day" name="day" type="date" required defaultValue={today()} />
        </FieldPair>
        <TextField label="Note" name="note" />
        <FormActions submit="Add time" />
      </Form>
    </Dialog>
  );
}

export function TransferDialog({ card, onClose }: Props) {
  const navigate = useNavigate();
  const others = useProjects().filter(({ key }) => key !== card.project_key);
  async function transfer(values: FormValues) {
    const { ref } = await bodyOf(
      api.POST("/api/v1/w/{slug}/cards/{ref}/transfer", {
        ...at({ ref: card.ref }),
        body: { project: values("project") },
      }),
    );
    onClose();
    await navigate({ to: "/w/$slug/cards/$ref", params: inWorkspace({ ref }), replace: true });
  }
  return (
    <Dialog
      title={`Move ${card.ref} to another project`}
      description="Its members will see the card with all its comments and files. Old links keep working."
      onClose={onClose}
    >
      <Form onSubmit={transfer}>
        <SelectField label="Project" name="project">
          <Options labels={Object.fromEntries(others.map(({ key, name }) => [key, name]))} />
        </SelectField>
        <FormActions submit="Move card" />
      </Form>
    </Dialog>
  );
}

function without(items: string[], others: string[]): string[] {
  return items.filter((item) => !others.includes(item));
}
