import { type ComponentType, createElement, type ReactNode } from "react";
import { create } from "zustand";
import { toastError } from "./toast";

const useOpenDialog = create<{ dialog: ReactNode }>(() => ({ dialog: null }));

export function DialogHost() {
  return useOpenDialog((state) => state.dialog);
}

/** Shows a dialog once its code has loaded, so that none of it weighs on the first screen. */
export function openDialog<Props extends { onClose: () => void }>(
  loading: Promise<ComponentType<Props>>,
  props: NoInfer<Omit<Props, "onClose">>,
): void {
  loading.then(
    (Component) =>
      useOpenDialog.setState({ dialog: createElement(Component, { ...props, onClose: closeDialog } as Props) }),
    toastError,
  );
}

export function askToConfirm(props: {
  title: string;
  description: string;
  confirm: string;
  onConfirm: () => Promise<unknown>;
}) {
  openDialog(
    import("./ConfirmDialog").then((module) => module.ConfirmDialog),
    props,
  );
}

export function closeDialog(): void {
  useOpenDialog.setState({ dialog: null });
}
