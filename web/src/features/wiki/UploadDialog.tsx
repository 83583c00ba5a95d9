import { AttachButton } from "@/features/files/AttachButton";
import { takingFiles } from "@/features/files/takingFiles";
import { UploadTray } from "@/features/files/UploadTray";
import { useUploads } from "@/features/files/useUploads";
import { Dialog } from "@/ui/Dialog";
import { Options, SelectField } from "@/ui/Field";
import { Form, FormError, type FormValues, SubmitButton } from "@/ui/Form";
import { createPage } from "./api";
import { FolderField } from "./FolderField";
import { revealFolder } from "./folders";

const audiences = { workspace: "Everyone in the workspace, but not guests", draft: "Only me, until I publish them" };

export function UploadDialog({ folder, onClose }: { folder: string; onClose: () => void }) {
  const uploads = useUploads();

  async function addToWiki(values: FormValues) {
    const place = { folder: values("folder"), published: values("audience") === "workspace" };
    for (const upload of uploads.uploads) {
      if (!upload.file) continue;
      revealFolder((await createPage({ ...place, title: upload.file.name, file_ids: [upload.file.id] })).folder);
      // If a later one fails, only those that are left are sent again.
      uploads.remove(upload);
    }
    onClose();
  }

  return (
    <Dialog
      title="Upload files"
      description="Each file gets a page of its own, and its text can be searched."
      wide
      onClose={onClose}
    >
      <Form onSubmit={addToWiki}>
        <div
          className="flex items-center justify-center gap-1 rounded-card border border-dashed border-line-strong py-6 text-muted"
          {...takingFiles(uploads.add)}
        >
          <AttachButton onFiles={uploads.add}>Choose files</AttachButton>
          <span className="max-md:hidden">or drop them here</span>
        </div>
        <UploadTray uploads={uploads} />
        <FolderField defaultValue={folder} />
        <SelectField label="Who sees them" name="audience">
          <Options labels={audiences} />
        </SelectField>
        <FormError />
        <SubmitButton className="justify-self-end" disabled={uploads.busy || uploads.files.length === 0}>
          Add to the wiki
        </SubmitButton>
      </Form>
    </Dialog>
  );
}
