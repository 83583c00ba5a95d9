import { useState } from "react";
import { createStore, type StoreApi, useStore } from "zustand";
import { hasStatus, messageOf } from "@/api/problem";
import type { StoredFile } from "./api";
import { sendFile } from "./sendFile";

export interface Upload {
  key: string;
  source: File;
  /** From 0 to 1. */
  progress: number;
  /** Set once the server has it. */
  file?: StoredFile;
  error?: string;
  canRetry?: boolean;
  cancel: AbortController;
}

export type Uploads = ReturnType<typeof uploadsIn>;
export type UploadStore = StoreApi<Upload[]>;
type Deliver = (file: StoredFile) => Promise<unknown>;

/**
 * Files on their way to the server. With `deliver`, each is handed over as it arrives and then leaves the list;
 * without, they wait there until their `files` have been sent and `clear` is called.
 */
export function useUploads(deliver?: Deliver): Uploads {
  const [store] = useState(uploadStore);
  return uploadsIn(store, useStore(store), deliver);
}

export function uploadStore(uploads: Upload[] = []): UploadStore {
  return createStore(() => uploads);
}

export function uploadsIn(store: UploadStore, uploads: Upload[], deliver?: Deliver) {
  const setUploads = (change: (all: Upload[]) => Upload[]) => store.setState(change, true);

  async function send(upload: Upload) {
    const { key, source, cancel } = upload;
    const update = (change: Partial<Upload>) =>
      setUploads((all) => all.map((other) => (other.key === key ? { ...other, ...change } : other)));
    update({ error: undefined, progress: 0 });
    try {
      const file =
        upload.file ??
        (await sendFile(source, { key, signal: cancel.signal, onProgress: (progress) => update({ progress }) }));
      update({ file, progress: 1 });
      if (deliver) await deliver(file).then(() => remove(upload));
    } catch (error) {
      update({ error: messageOf(error), canRetry: !hasStatus(error, 413) });
    }
  }

  function add(files: Iterable<File>) {
    const added = [...files].map((source) => ({
      key: crypto.getRandomValues(new Uint32Array(4)).join("-"),
      source,
      progress: 0,
      cancel: new AbortController(),
    }));
    setUploads((all) => [...all, ...added]);
    for (const upload of added) void send(upload);
  }

  function remove({ key, cancel }: Upload) {
    cancel.abort();
    setUploads((all) => all.filter((other) => other.key !== key));
  }

  return {
    uploads,
    add,
    remove,
    retry: send,
    clear: () => uploads.forEach(remove),
    files: filesOf(uploads),
    /** Whether some file has yet to arrive. A failed one counts until it is retried or removed, so none is left out unnoticed. */
    busy: uploads.some(({ file }) => !file),
  };
}

export function filesOf(uploads: Upload[]): StoredFile[] {
  return uploads.flatMap(({ file }) => file ?? []);
}
