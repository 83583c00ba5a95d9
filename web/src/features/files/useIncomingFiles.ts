import { useEffect, useEffectEvent, useState } from "react";

/** Takes the files that are dropped or pasted anywhere on the page. Returns whether some are being dragged over it. */
export function useIncomingFiles(onFiles: (files: File[]) => void): boolean {
  const [dragging, setDragging] = useState(false);
  const take = useEffectEvent((event: Event, data: DataTransfer | null) => {
    if (event.defaultPrevented || !data?.files.length) return;
    event.preventDefault();
    onFiles([...data.files]);
  });

  useEffect(() => {
    const listening = new AbortController();
    const on = <Type extends keyof DocumentEventMap>(type: Type, listener: (event: DocumentEventMap[Type]) => void) =>
      document.addEventListener(type, listener, { signal: listening.signal });

    on("dragover", (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setDragging(true);
    });
    on("dragleave", (event) => event.relatedTarget || setDragging(false));
    on("drop", (event) => {
      setDragging(false);
      take(event, event.dataTransfer);
    });
    on("paste", (event) => {
      // Office programs copy a picture of the selection along with its text, which is what a field wants.
      const isText =
        event.clipboardData?.types.includes("text/plain") && document.activeElement?.matches(":read-write");
      if (!isText) take(event, event.clipboardData);
    });
    return () => listening.abort();
  }, []);

  return dragging;
}
