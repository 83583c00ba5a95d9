import { useMutation } from "@tanstack/react-query";
import { useNavigate } from "@tanstack/react-router";
import { ArrowRight, FlaskConical, KeyRound, LoaderCircle, Server } from "lucide-react";
import type { ReactNode } from "react";
import { queryClient } from "@/api/cache";
import { api, bodyOf } from "@/api/client";
import type { Agent } from "@/api/types";
import { at, inWorkspace } from "@/api/workspace";
import { startAddingAgent } from "@/features/agents/dialogs";
import { useCan, useMe } from "@/features/members/api";
import { addProjectMember, createProject, projectsQuery, useProjects } from "@/features/projects/api";
import { startNewProject } from "@/features/projects/dialogs";
import { NotFound } from "@/features/shell/RouteError";
import { Logo } from "@/ui/Logo";
import { toastError } from "@/ui/toast";

const LOCAL_MODEL = { provider: "custom", base_url: "http://localhost:11434/v1" };
const FIRST_PROJECT = { key: "GEN", name: "General" };

export function WelcomePage() {
  const me = useMe();
  const projects = useProjects();
  const navigate = useNavigate();
  const canAddAgents = useCan("manage_agents");

  const sample = useMutation({
    mutationFn: async () => {
      const { project_key: key, card_ref } = await bodyOf(api.POST("/api/v1/w/{slug}/sample", at()));
      await queryClient.fetchQuery({ ...projectsQuery, staleTime: 0 });
      await navigate({ to: "/w/$slug/projects/$key", params: inWorkspace({ key }), search: { try: card_ref } });
    },
    onError: toastError,
  });

  async function openBoardWith(agent: Agent, [chosenKey]: string[]) {
    const key = chosenKey ?? projects[0]?.key ?? FIRST_PROJECT.key;
    if (projects.length === 0) {
      await createProject(FIRST_PROJECT);
      await addProjectMember(key, agent.id);
    }
    await navigate({ to: "/w/$slug/projects/$key", params: inWorkspace({ key }) });
  }

  if (!canAddAgents) return <NotFound />;
  return (
    <div className="flex flex-1 overflow-y-auto px-4">
      <title>Welcome · Deskmate</title>
      <div className="m-auto grid w-full max-w-140 gap-8 pt-8 pb-16">
        <div className="grid justify-items-center gap-1.5 text-center">
          <Logo className="mb-3 size-11" />
          <h1 className="text-title font-semibold">Welcome, {me.name.split(" ")[0]}</h1>
          <p className="text-reading text-balance text-muted">
            Add your first AI teammate, give it a card and watch it work.
          </p>
        </div>
        <div className="grid gap-2.5">
          <Choice
            icon={<KeyRound />}
            title="Use a provider key"
            onClick={() => startAddingAgent({ onAdded: openBoardWith })}
          >
            Bring your own key from OpenAI, Anthropic or another provider.
          </Choice>
          <Choice
            icon={<Server />}
            title="Use a local model server"
            onClick={() => startAddingAgent({ onAdded: openBoardWith, model: LOCAL_MODEL })}
          >
            Ollama, llama.cpp or any OpenAI-compatible address.
          </Choice>
          <Choice
            icon={sample.isPending ? <LoaderCircle className="animate-spin" /> : <FlaskConical />}
            title="Try the sample project"
            onClick={() => sample.isPending || sample.mutate()}
          >
            No key needed. Its demo agent is scripted, not a language model.
          </Choice>
        </div>
        <p className="text-center text-muted">
          Or{" "}
          <button type="button" className="link" onClick={startNewProject}>
            start with an empty project
          </button>{" "}
          and add agents later.
        </p>
      </div>
    </div>
  );
}

function Choice({
  icon,
  title,
  onClick,
  children,
}: {
  icon: ReactNode;
  title: string;
  onClick: () => void;
  children: string;
}) {
  return (
    <button
      type="button"
      onClick={onClick}
      className="group flex items-center gap-4 rounded-dialog border bg-card p-4 text-left transition-colors hover:border-accent"
    >
      <span className="grid size-10 shrink-0 place-items-center rounded-card bg-hover *:size-5">{icon}</span>
      <span className="grid flex-1">
        <span className="text-reading font-medium">{title}</span>
        <span className="text-muted">{children}</span>
      </span>
      <ArrowRight className="text-muted transition group-hover:translate-x-0.5 group-hover:text-accent" />
    </button>
  );
}
