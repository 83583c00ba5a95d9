import { useNavigate } from "@tanstack/react-router";
import clsx from "clsx";
import { useEffect, useState } from "react";
import { ApiError } from "@/api/problem";
import { inWorkspace } from "@/api/workspace";
import { setPhoto, useMe } from "@/features/members/api";
import { PhotoPicker } from "@/features/members/PhotoPicker";
import { lastProjectOf, useProjects } from "@/features/projects/api";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Form, FormActions } from "@/ui/Form";
import { toastError } from "@/ui/toast";
import { createAgent } from "./api";
import type { AddAgentOptions } from "./dialogs";
import { ModelFields } from "./ModelFields";
import { blankModel, modelBody } from "./modelDraft";
import { ProjectChoices } from "./ProjectChoices";
import { type TeammateDraft, TeammateFields } from "./TeammateFields";

const steps = ["Teammate", "Model"] as const;
type StepName = (typeof steps)[number];

const unsavedAgent = { id: "", name: "", is_agent: true, photo_version: 0 };

export function AddAgentDialog({ model: preset, onAdded, onClose }: AddAgentOptions & { onClose: () => void }) {
  const me = useMe();
  const project = lastProjectOf(useProjects());
  const navigate = useNavigate();
  const [step, setStep] = useState<StepName>("Teammate");
  const [teammate, setTeammate] = useState<TeammateDraft>({
    name: "",
    handle: "",
    title: "",
    role: "member",
    instructions: "",
    accountable_id: me.id,
  });
  const [projectKeys, setProjectKeys] = useState(project ? [project.key] : []);
  const [model, setModel] = useState({ ...blankModel, ...preset });
  const [photo, choosePhoto] = useState<Blob | null>(null);
  const preview = useObjectUrl(photo);

  async function add() {
    const agent = await createAgent({ ...teammate, project_keys: projectKeys, model: modelBody(model) }).catch(
      (error) => {
        if (error instanceof ApiError && error.field && error.field in teammate) setStep("Teammate");
        throw error;
      },
    );
    // The agent exists now, so nothing that fails below may offer to add it again.
    if (photo) await setPhoto(agent.id, photo).catch(toastError);
    await (
      onAdded?.(agent, projectKeys) ?? navigate({ to: "/w/$slug/agents/$id", params: inWorkspace({ id: agent.id }) })
    ).catch(toastError);
    onClose();
  }

  return (
    <Dialog title="Add AI agent" wide onClose={onClose}>
      <Progress current={step} />
      <Form onSubmit={step === "Teammate" ? async () => setStep("Model") : add}>
        {step === "Teammate" ? (
          <>
            <TeammateFields isNew draft={teammate} onChange={setTeammate} />
            <ProjectChoices chosen={projectKeys} onChange={setProjectKeys} />
            <PhotoPicker member={unsavedAgent} preview={preview} onChange={choosePhoto} />
          </>
        ) : (
          <ModelFields takesFocus draft={model} onChange={setModel} />
        )}
        <FormActions submit={step === "Teammate" ? "Continue" : "Add agent"}>
          <Button variant="ghost" size="field" onClick={step === "Teammate" ? onClose : () => setStep("Teammate")}>
            {step === "Teammate" ? "Cancel" : "Back"}
          </Button>
        </FormActions>
      </Form>
    </Dialog>
  );
}

function Progress({ current }: { current: StepName }) {
  return (
    <ol className="-mt-1 mb-5 flex gap-2">
      {steps.map((step, index) => (
        <li
          key={step}
          aria-current={step === current ? "step" : undefined}
          className={clsx(
            "flex-1 border-t-2 pt-1.5 text-meta font-medium transition-colors",
            index <= steps.indexOf(current) ? "border-accent" : "border-line-strong",
            step === current ? "text-accent" : "text-muted",
          )}
        >
          {index + 1}. {step}
        </li>
      ))}
    </ol>
  );
}

function useObjectUrl(blob: Blob | null): string | undefined {
  const [url, setUrl] = useState<string>();
  useEffect(() => {
    if (!blob) return;
    const created = URL.createObjectURL(blob);
    setUrl(created);
    return () => URL.revokeObjectURL(created);
  }, [blob]);
  return blob ? url : undefined;
}
