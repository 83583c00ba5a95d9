import { useMutation, useQuery } from "@tanstack/react-query";
import { useDeferredValue, useMemo, useState } from "react";
import { hasStatus } from "@/api/problem";
import { Button } from "@/ui/Button";
import { askToConfirm } from "@/ui/dialogs";
import { Notice } from "@/ui/Notice";
import { changePage, textQuery, type WikiPage } from "./api";
import { combine } from "./changes";
import { Diff } from "./Diff";
import { TextEditor } from "./TextEditor";
import type { Unsaved } from "./usePageDraft";

export interface PageDraft extends Unsaved {
  /** The version that the text began from. */
  version: number;
}

interface PageEditorProps {
  page: WikiPage;
  draft: PageDraft;
  kept: boolean;
  onChange: (draft: PageDraft | null) => void;
}

export function PageEditor({ page, draft, kept, onChange }: PageEditorProps) {
  // The newer version that a refused save has put in view. Saving again replaces that one, and no later one.
  const [rival, setRival] = useState<WikiPage>();

  const save = useMutation({
    mutationFn: () =>
      changePage(page.id, {
        body: draft.text,
        version: rival?.version ?? draft.version,
        add_file_ids: draft.files.map(({ id }) => id),
      }),
    onSuccess: () => onChange(null),
    onError: (error) => isStale(error) && setRival(error.current),
  });
  const discard = async () => onChange(null);
  const cancel = () =>
    draft.text === page.body
      ? discard()
      : askToConfirm({
          title: "Discard your changes?",
          description: "They have not been saved.",
          confirm: "Discard",
          onConfirm: discard,
        });
  const takeCombined = (text: string, version: number) => {
    setRival(undefined);
    onChange({ ...draft, text, version });
  };

  return (
    <div className="grid grid-cols-1 gap-3">
      {rival && <Conflict rival={rival} draft={draft} onCombine={(text) => takeCombined(text, rival.version)} />}
      <TextEditor
        draft={draft}
        kept={kept}
        saving={save.isPending}
        focusOnMount
        onChange={onChange}
        onSubmit={save.mutate}
      >
        {(ready) => (
          <>
            <p role="status" className="mr-auto text-meta text-attention">
              {!rival &&
                !save.isPending &&
                page.version > draft.version &&
                `${page.edited_by.name} has saved a newer version.`}
            </p>
            <Button variant="ghost" onClick={cancel}>
              {rival ? "Keep theirs" : "Cancel"}
            </Button>
            <Button variant="primary" disabled={!ready} busy={save.isPending} onClick={() => save.mutate()}>
              {rival ? "Replace with mine" : "Save"}
            </Button>
          </>
        )}
      </TextEditor>
      {save.error && !isStale(save.error) && <Notice tone="failed">{save.error.message}</Notice>}
    </div>
  );
}

function Conflict({
  rival,
  draft,
  onCombine,
}: {
  rival: WikiPage;
  draft: PageDraft;
  onCombine: (text: string) => void;
}) {
  const base = useQuery(textQuery(rival.id, draft.version)).data;
  const mine = useDeferredValue(draft.text);
  const combined = useMemo(
    () => (base === undefined ? undefined : combine(base, rival.body, mine)),
    [base, rival, mine],
  );
  const action = combined !== undefined && (
    <Button busy={mine !== draft.text} onClick={() => onCombine(combined)}>
      Combine both
    </Button>
  );
  return (
    <>
      <div ref={bringIntoView} className="scroll-mt-4">
        <Notice tone="attention" action={action}>
          {rival.edited_by.name} changed this page while you were editing, so yours is not saved yet.{" "}
          {action ? "You changed different parts." : "Take what you need from theirs, then choose."}
        </Notice>
      </div>
      <h3 className="-mb-1.5 font-medium">Their version</h3>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <section aria-label="Their version" tabIndex={0} className="max-h-72 overflow-y-auto rounded-card">
        <Diff key={rival.version} before={base ?? ""} after={rival.body} />
      </section>
      <h3 className="-mb-1.5 font-medium">Your version</h3>
    </>
  );
}

function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

function isStale(error: unknown): error is { current: WikiPage } {
  return hasStatus(error, 409) && error.current !== undefined;
}
