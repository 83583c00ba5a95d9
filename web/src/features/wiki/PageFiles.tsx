import { AttachButton } from "@/features/files/AttachButton";
import type { StoredFile } from "@/features/files/api";
import { FileList } from "@/features/files/FileList";
import { fileUrl } from "@/features/files/fileUrl";
import { UploadTray } from "@/features/files/UploadTray";
import { useUploads } from "@/features/files/useUploads";
import { askToConfirm } from "@/ui/dialogs";
import { changePage, type WikiPage } from "./api";

export function PageFiles({ page: { id, files, can_edit, is_file } }: { page: WikiPage }) {
  const uploads = useUploads((file) => changePage(id, { add_file_ids: [file.id] }));
  const confirmRemoving = (file: StoredFile) =>
    askToConfirm({
      title: "Delete this file?",
      description: `${file.name} is deleted for good.`,
      confirm: "Delete",
      onConfirm: () => changePage(id, { remove_file_ids: [file.id] }),
    });
  const picture = is_file && files[0]?.is_image && files[0];

  return (
    <>
      {picture && <img src={fileUrl(picture.id)} alt={picture.name} className="rounded-card border" />}
      <FileList files={files} onRemove={can_edit ? confirmRemoving : undefined} />
      <UploadTray uploads={uploads} />
      {can_edit && (
        <div className="-ml-2.5 max-md:-ml-3.5">
          <AttachButton onFiles={uploads.add}>Attach files</AttachButton>
        </div>
      )}
    </>
  );
}
