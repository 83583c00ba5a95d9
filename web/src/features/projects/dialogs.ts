import { openDialog } from "@/ui/dialogs";

export function startNewProject(): void {
  openDialog(
    import("./NewProjectDialog").then((module) => module.NewProjectDialog),
    {},
  );
}
