import { openDialog } from "@/ui/dialogs";

export function startNewChannel(): void {
  openDialog(
    import("./NewChannelDialog").then((module) => module.NewChannelDialog),
    {},
  );
}

export function startDirectMessage(): void {
  openDialog(
    import("./NewDirectDialog").then((module) => module.NewDirectDialog),
    {},
  );
}
