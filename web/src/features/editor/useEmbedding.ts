import { useEffect, useEffectEvent, useRef } from "react";
import type { StoredFile } from "@/features/files/api";
import { fileUrl } from "@/features/files/fileUrl";
import { useUploads } from "@/features/files/useUploads";
import type { TextHandle } from "./props";

export type Embedding = ReturnType<typeof useEmbedding>;

/** Uploads the files given to an editor, has `attach` give each a home, and puts the images in the text. */
export function useEmbedding(attach: (file: StoredFile) => Promise<unknown>) {
  const ref = useRef<TextHandle>(null);
  const uploads = useUploads(async (file) => {
    await attach(file);
    if (file.is_image) ref.current?.insert(imageMarkdown(file));
  });
  // One that ended after Cancel would bring the draft back.
  const stop = useEffectEvent(uploads.clear);
  useEffect(() => () => stop(), []);
  return { ref, uploads, isBusy: uploads.uploads.length > 0 };
}

export function imageMarkdown({ id, name }: StoredFile): string {
  return `![${name.replace(/[[\]\\*_`<~&]/g, " ")}](${fileUrl(id)})`;
}
