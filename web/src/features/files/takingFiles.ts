import type { ClipboardEvent, DragEvent, SyntheticEvent } from "react";

/** Props that make an element take dropped and pasted files, ahead of any editor inside it. */
export function takingFiles(onFiles: (files: File[]) => void, pasted = filesPasted) {
  const take = (event: SyntheticEvent, files: File[]) => {
    if (files.length === 0) return;
    event.preventDefault();
    onFiles(files);
  };
  return {
    onDragOver: (event: DragEvent) => event.dataTransfer.types.includes("Files") && event.preventDefault(),
    onDropCapture: (event: DragEvent) => take(event, [...event.dataTransfer.files]),
    onPasteCapture: (event: ClipboardEvent) => take(event, pasted(event.clipboardData)),
  };
}

/** Office programs put a picture beside copied text, which is not wanted. */
export function filesPasted({ types, files }: DataTransfer): File[] {
  return types.includes("text/plain") && types.includes("text/html") ? [] : [...files];
}
