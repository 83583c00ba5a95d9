import { askToConfirm, openDialog } from "@/ui/dialogs";
import { changePage, deletePage, moveFolder, type PageSummary, type WikiPage } from "./api";
import { revealFolder } from "./folders";

const loadMoveDialog = () => import("./MoveDialog").then((module) => module.MoveDialog);

export function startSharing(page: WikiPage, { publish = false } = {}): void {
  openDialog(
    import("./ShareDialog").then((module) => module.ShareDialog),
    { page, publish },
  );
}

export function startUploading(folder: string): void {
  openDialog(
    import("./UploadDialog").then((module) => module.UploadDialog),
    { folder },
  );
}

export function startMovingPage({ id, folder }: PageSummary): void {
  openDialog(loadMoveDialog(), { title: "Move page", folder, onMove: (to) => changePage(id, { folder: to }) });
}

export function startMovingFolder(folder: string): void {
  openDialog(loadMoveDialog(), {
    title: "Rename or move folder",
    folder,
    onMove: async (to) => revealFolder((await moveFolder(folder, to)).path),
  });
}

export function confirmDeleting({ id, title }: PageSummary, afterwards?: () => unknown): void {
  askToConfirm({
    title: "Delete this page for good?",
    description: `“${title}” is erased with its versions, comments and files. This cannot be undone.`,
    confirm: "Delete for good",
    onConfirm: () => deletePage(id).then(afterwards),
  });
}
