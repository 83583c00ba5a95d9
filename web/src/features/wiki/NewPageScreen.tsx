import { useMutation } from "@tanstack/react-query";
import { Navigate, useNavigate, useSearch } from "@tanstack/react-router";
import { inWorkspace } from "@/api/workspace";
import { useCan } from "@/features/members/api";
import { Button } from "@/ui/Button";
import { askToConfirm } from "@/ui/dialogs";
import { Notice } from "@/ui/Notice";
import { PageBody, PageHeader } from "@/ui/Page";
import { createPage } from "./api";
import { startSharing } from "./dialogs";
import { FolderField } from "./FolderField";
import { FolderTrail } from "./FolderTrail";
import { TextEditor } from "./TextEditor";
import { type Unsaved, usePageDraft } from "./usePageDraft";

interface NewPage extends Unsaved {
  title: string;
  folder: string;
}

export function NewPageScreen() {
  const navigate = useNavigate();
  const { folder = "" } = useSearch({ from: "/w/$slug/pages/new" });
  const { draft: begun, setDraft, kept } = usePageDraft<NewPage>("new");
  const draft = begun ?? { title: "", folder, text: "", files: [] };

  // It is always saved as a draft first, so that who sees it is chosen before anyone does.
  const save = useMutation({
    mutationFn: async ({ publish }: { publish: boolean }) => {
      const file_ids = draft.files.map(({ id }) => id);
      const page = await createPage({
        title: draft.title.trim() || "Untitled",
        folder: draft.folder,
        body: draft.text,
        file_ids,
      });
      await navigate({ to: "/w/$slug/pages/$id", params: inWorkspace({ id: page.id }), replace: true });
      setDraft(null);
      if (publish) startSharing(page, { publish });
    },
  });
  const leave = async () => {
    setDraft(null);
    await navigate({ to: "/w/$slug/pages", params: inWorkspace() });
  };
  const discard = () =>
    draft.text.trim()
      ? askToConfirm({
          title: "Discard this page?",
          description: "It has not been saved.",
          confirm: "Discard",
          onConfirm: leave,
        })
      : leave();

  if (!useCan("write_pages")) return <Navigate to="/w/$slug/pages" params={inWorkspace()} replace />;
  return (
    <>
      <PageHeader title="New page" parent={<FolderTrail folder={folder} />} />
      <PageBody>
        <div className="grid grid-cols-1 gap-4">
          <input
            // biome-ignore lint/a11y/noAutofocus: writing is all that this screen is for
            autoFocus
            aria-label="Title"
            placeholder="Untitled"
            value={draft.title}
            className="-mx-1.5 rounded-control px-1.5 py-1 text-title font-semibold"
            onChange={({ target }) => setDraft({ ...draft, title: target.value })}
          />
          <FolderField value={draft.folder} onChange={({ target }) => setDraft({ ...draft, folder: target.value })} />
          <TextEditor
            draft={draft}
            kept={kept}
            saving={save.isPending}
            onChange={setDraft}
            onSubmit={() => save.mutate({ publish: false })}
          >
            {(ready) => (
              <>
                <Button variant="ghost" onClick={discard}>
                  Discard
                </Button>
                {[false, true].map((publish) => (
                  <Button
                    key={String(publish)}
                    variant={publish ? "primary" : "secondary"}
                    disabled={!ready}
                    busy={save.isPending}
                    onClick={() => save.mutate({ publish })}
                  >
                    {publish ? "Publish…" : "Save as draft"}
                  </Button>
                ))}
              </>
            )}
          </TextEditor>
          {save.error && <Notice tone="failed">{save.error.message}</Notice>}
        </div>
      </PageBody>
    </>
  );
}
