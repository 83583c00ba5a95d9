import { Button } from "./Button";
import { Dialog } from "./Dialog";
import { Form, FormError, SubmitButton } from "./Form";

interface ConfirmDialogProps {
  title: string;
  description: string;
  confirm: string;
  onConfirm: () => Promise<unknown>;
  onClose: () => void;
}

/** Asks before something that cannot be undone. */
export function ConfirmDialog({ title, description, confirm, onConfirm, onClose }: ConfirmDialogProps) {
  return (
    <Dialog title={title} description={description} onClose={onClose}>
      <Form onSubmit={() => onConfirm().then(onClose)}>
        <FormError />
        <div className="flex justify-end gap-2">
          <Button size="field" onClick={onClose}>
            Cancel
          </Button>
          <SubmitButton variant="danger">{confirm}</SubmitButton>
        </div>
      </Form>
    </Dialog>
  );
}
