import { useState } from "react";
import { useStore } from "zustand";
import { readDraft, writeDraft } from "@/lib/useDraft";
import type { StoredFile } from "./api";
import { filesOf, type Upload, type UploadStore, type Uploads, uploadStore, uploadsIn } from "./useUploads";

/** The places with a file that has yet to arrive. Their uploads go on while the person looks elsewhere. */
const unfinished = new Map<string, UploadStore>();

/** Uploads that wait to be sent. Those that have arrived survive a reload, as the text beside them does. */
export function useKeptUploads(place: string): Uploads {
  const [store] = useState(() => unfinished.get(place) ?? keptStore(place));
  return uploadsIn(store, useStore(store));
}

function keptStore(place: string): UploadStore {
  const store = uploadStore(readDraft<StoredFile[]>(place)?.map(finishedUpload));
  store.subscribe((uploads) => {
    const files = filesOf(uploads);
    if (files.length < uploads.length) unfinished.set(place, store);
    else unfinished.delete(place);
    writeDraft(place, files.length > 0 ? files : null);
  });
  return store;
}

function finishedUpload(file: StoredFile): Upload {
  const source = new File([], file.name, { type: file.media_type });
  return { key: file.id, source, file, progress: 1, cancel: new AbortController() };
}
