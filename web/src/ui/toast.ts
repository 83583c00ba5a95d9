import { Toast } from "@base-ui/react/toast";
import { messageOf } from "@/api/problem";

export const toastManager = Toast.createToastManager();

export function toast(title: string): void {
  toastManager.add({ title, timeout: 3000 });
}

/** Only the latest change can be undone, so each offer takes the place of the one before. */
export function toastWithUndo(title: string, undo: () => void): void {
  const id = "undo";
  const onClick = () => {
    toastManager.close(id);
    undo();
  };
  toastManager.add({ id, title, timeout: 6000, actionProps: { children: "Undo", onClick } });
}

export function toastError(error: unknown): void {
  toastManager.add({ title: messageOf(error), type: "error", timeout: 8000 });
}
