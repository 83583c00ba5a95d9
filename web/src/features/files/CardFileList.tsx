import { patch } from "@/api/cache";
import { api } from "@/api/client";
import type { Card } from "@/api/types";
import { at } from "@/api/workspace";
import { useCan, useMe } from "@/features/members/api";
import { askToConfirm } from "@/ui/dialogs";
import type { StoredFile } from "./api";
import { FileList } from "./FileList";
import { fileKeys } from "./keys";
import { UploadTray } from "./UploadTray";
import type { Uploads } from "./useUploads";

export default function CardFileList({ card, files, uploads }: { card: Card; files: StoredFile[]; uploads: Uploads }) {
  const me = useMe();
  const canEdit = useCan("edit_cards");
  return (
    <>
      <h3 className="mt-2 font-semibold">Files</h3>
      <FileList
        files={files}
        canRemove={(file) => canEdit || file.uploader_id === me.id}
        onRemove={(file) => confirmRemoval(card, file)}
      />
      <UploadTray uploads={uploads} />
    </>
  );
}

function confirmRemoval(card: Card, { id, name }: StoredFile) {
  askToConfirm({
    title: "Delete this file?",
    description: `${name} will be deleted for everyone. This cannot be undone.`,
    confirm: "Delete file",
    onConfirm: async () => {
      await api.DELETE("/api/v1/w/{slug}/cards/{ref}/files/{id}", at({ ref: card.ref, id }));
      patch<StoredFile[]>(fileKeys.of(card.id), (files) => files.filter((file) => file.id !== id));
    },
  });
}
