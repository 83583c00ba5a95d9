import { useEffect, useEffectEvent, useState } from "react";
import { filesPasted } from "./takingFiles";

/** Takes the files that are dropped or pasted anywhere on the page. Returns whether some are being dragged over it. */
export function useIncomingFiles(onFiles: (files: File[]) => void): boolean {
  const [dragging, setDragging] = useState(false);
  const take = useEffectEvent((event: Event, files: File[]) => {
    if (event.defaultPrevented || files.length === 0) return;
    event.preventDefault();
    onFiles(files);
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
      take(event, [...(event.dataTransfer?.files ?? [])]);
    });
    on("paste", (event) => event.clipboardData && take(event, filesPasted(event.clipboardData)));
    return () => listening.abort();
  }, []);

  return dragging;
}
