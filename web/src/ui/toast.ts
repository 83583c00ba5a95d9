import { messageOf } from "@/api/problem";
import { firstInput } from "@/lib/firstInput";

let starting: ReturnType<typeof import("./Toaster")["startToaster"]> | undefined;

function toaster() {
  starting ??= import("./Toaster").then((module) => module.startToaster());
  return starting;
}

void firstInput.then(toaster);

export function toast(title: string): void {
  void toaster().then((toasts) => toasts.add({ title, timeout: 3000 }));
}

/** Only the latest change can be undone, so each offer takes the place of the one before. */
export function toastWithUndo(title: string, undo: () => void): void {
  const id = "undo";
  void toaster().then((toasts) => {
    const onClick = () => {
      toasts.close(id);
      undo();
    };
    toasts.add({ id, title, timeout: 6000, actionProps: { children: "Undo", onClick } });
  });
}

/** For news that is neither a success nor a failure. Only the latest shows, as one edit of many cards brings many. */
export function toastNotice(title: string): void {
  void toaster().then((toasts) => toasts.add({ id: "notice", title, type: "notice", timeout: 8000 }));
}

export function toastError(error: unknown): void {
  void toaster().then((toasts) => toasts.add({ title: messageOf(error), type: "error", timeout: 8000 }));
}
