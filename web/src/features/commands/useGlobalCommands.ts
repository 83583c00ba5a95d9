import { useNavigate } from "@tanstack/react-router";
import { hrefOf } from "@/api/workspace";
import { openDialog } from "@/ui/dialogs";
import { destinations } from "./commands";
import { useCommands } from "./useCommands";

/** Answers the commands that work on every screen. */
export function useGlobalCommands(): void {
  const navigate = useNavigate();
  const goTo = destinations.map(({ id, path }) => [id, () => navigate({ href: hrefOf(path) })]);
  useCommands({ ...Object.fromEntries(goTo), palette: showPalette, help: showShortcuts });
}

export function showPalette(): void {
  openDialog(
    import("@/features/search/Palette").then((module) => module.Palette),
    {},
  );
}

export function showShortcuts(): void {
  openDialog(
    import("./ShortcutsDialog").then((module) => module.ShortcutsDialog),
    {},
  );
}
