import { useMutation } from "@tanstack/react-query";
import { Pencil } from "lucide-react";
import { type MouseEvent, useState } from "react";
import { hasStatus } from "@/api/problem";
import type { Card, Project } from "@/api/types";
import { Editor, editorFrameClass } from "@/features/editor/Editor";
import { useEmbedding } from "@/features/editor/useEmbedding";
import { attachToCard } from "@/features/files/attachToCard";
import { Markdown } from "@/features/markdown/Markdown";
import { Ticking, useTicking } from "@/features/markdown/tasks";
import { useCan, useMe } from "@/features/members/api";
import { useProjectMembers } from "@/features/projects/api";
import { useDraft } from "@/lib/useDraft";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { patchCard } from "./api";
import { storeCard } from "./cache";

interface Draft {
  text: string;
  /** The version of the description that the text began from. */
  version: number;
}

interface Props {
  project: Project;
  card: Card;
}

export function Description({ project, card }: Props) {
  const canEdit = useCan("edit_cards");
  const [draft, setDraft] = useDraft<Draft>(`${useMe().id}.description.${card.id}`);
  const edit = () => setDraft({ text: card.description, version: card.description_version });

  if (!canEdit) return card.description && <Markdown text={card.description} />;
  if (draft) return <DescriptionEditor project={project} card={card} draft={draft} onChange={setDraft} />;
  if (!card.description) {
    return (
      <button
        type="button"
        className="-mx-1.5 rounded-control px-1.5 py-2 text-left text-reading text-muted hover:bg-hover"
        onClick={edit}
      >
        Add a description…
      </button>
    );
  }

  const editUnlessReading = (event: MouseEvent) => {
    if (!(event.target as Element).closest("a, input") && getSelection()?.isCollapsed) edit();
  };
  return (
    <div className="grid grid-cols-1 gap-1">
      {/* biome-ignore lint/a11y: a shortcut for the mouse; the button below does the same for everyone */}
      <div className="cursor-text" onClick={editUnlessReading}>
        <Tickable card={card} />
      </div>
      <Button variant="ghost" className="-ml-2.5 justify-self-start max-md:-ml-3.5" onClick={edit}>
        <Pencil className="size-3.5" /> Edit description
      </Button>
    </div>
  );
}

function Tickable({ card }: { card: Card }) {
  const ticking = useTicking(card.description, (description) =>
    patchCard(card.ref, { description, description_version: card.description_version }),
  );
  return (
    <Ticking value={ticking}>
      <Markdown text={ticking.text} />
    </Ticking>
  );
}

function DescriptionEditor({
  project,
  card,
  draft,
  onChange,
}: Props & { draft: Draft; onChange: (draft: Draft | null) => void }) {
  const { inside } = useProjectMembers(project);
  // The newer version that a refused save has put in view. Saving again replaces that one, and no later one.
  const [rival, setRival] = useState<Card>();
  const embedding = useEmbedding((file) => attachToCard(card, file));

  const save = useMutation({
    mutationFn: () =>
      patchCard(card.ref, {
        description: draft.text,
        description_version: rival?.description_version ?? draft.version,
      }),
    onSuccess: () => onChange(null),
    onError: (error) => {
      if (!hasStatus(error, 409) || !error.current) return;
      setRival(error.current as Card);
      storeCard(error.current as Card, "answer");
    },
  });

  return (
    <div className="grid grid-cols-1 gap-3">
      {rival && (
        <>
          <Notice tone="attention">
            Someone changed the description while you were editing, so yours is not saved yet. Take what you need from
            theirs, then choose.
          </Notice>
          <section aria-label="Their version" className="grid gap-1.5">
            <h3 className="font-medium">Their version</h3>
            <p className="rounded-card border bg-frame px-3 py-2.5 text-reading wrap-anywhere whitespace-pre-wrap">
              {rival.description || "(empty)"}
            </p>
          </section>
          <h3 className="-mb-1.5 font-medium">Your version</h3>
        </>
      )}
      <div className={editorFrameClass}>
        <Editor
          label="Description"
          placeholder="What needs doing, and what does done look like?"
          value={draft.text}
          mentionable={inside}
          minRows={4}
          focusOnMount
          readOnly={save.isPending}
          embedding={embedding}
          onChange={(text) => onChange({ ...draft, text })}
          onSubmit={() => save.isPending || embedding.isBusy || save.mutate()}
          onEscape={draft.text === card.description ? () => onChange(null) : undefined}
        />
        <div className="flex items-center justify-end gap-2 p-2 pl-3">
          <span className="mr-auto text-meta text-muted max-md:hidden">
            Type @ to mention someone, or # to link a card or page
          </span>
          <Button variant="ghost" onClick={() => onChange(null)}>
            {rival ? "Keep theirs" : "Cancel"}
          </Button>
          <Button variant="primary" disabled={embedding.isBusy} busy={save.isPending} onClick={() => save.mutate()}>
            {rival ? "Replace with mine" : "Save"}
          </Button>
        </div>
      </div>
      {save.error && !(rival && hasStatus(save.error, 409)) && <Notice tone="failed">{save.error.message}</Notice>}
    </div>
  );
}
