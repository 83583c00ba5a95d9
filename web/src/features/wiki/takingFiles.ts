import type { ClipboardEvent, DragEvent, SyntheticEvent } from "react";

/** Props that make an element take dropped and pasted files, and leave text alone. */
export function takingFiles(onFiles: (files: File[]) => void) {
  const take = (event: SyntheticEvent, { files }: DataTransfer) => {
    if (files.length === 0) return;
    event.preventDefault();
    onFiles([...files]);
  };
  return {
    onDragOver: (event: DragEvent) => event.dataTransfer.types.includes("Files") && event.preventDefault(),
    onDrop: (event: DragEvent) => take(event, event.dataTransfer),
    // Word and Excel put a picture of the copied text beside it.
    onPaste: (event: ClipboardEvent) =>
      event.clipboardData.types.includes("text/plain") || take(event, event.clipboardData),
  };
}
