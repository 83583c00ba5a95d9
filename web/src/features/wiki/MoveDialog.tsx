import { Dialog } from "@/ui/Dialog";
import { Form, FormActions } from "@/ui/Form";
import { FolderField } from "./FolderField";

interface MoveDialogProps {
  title: string;
  folder: string;
  onMove: (folder: string) => Promise<unknown>;
  onClose: () => void;
}

export function MoveDialog({ title, folder, onMove, onClose }: MoveDialogProps) {
  return (
    <Dialog title={title} onClose={onClose}>
      <Form onSubmit={(values) => onMove(values("folder")).then(onClose)}>
        <FolderField defaultValue={folder} />
        <FormActions submit="Move" />
      </Form>
    </Dialog>
  );
}
