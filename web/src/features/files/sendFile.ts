import { ApiError } from "@/api/problem";
import type { StoredFile } from "./api";
import { filesUrl } from "./fileUrl";

const MAX_BYTES = 100 * 1024 * 1024;

interface Options {
  /** Sending the same file with the same key again cannot store it twice. */
  key?: string;
  signal?: AbortSignal;
  onProgress?: (share: number) => void;
}

/** Uploads one file. It uses XMLHttpRequest because fetch does not report progress. */
export function sendFile(file: File, { key, signal, onProgress }: Options = {}): Promise<StoredFile> {
  return new Promise((resolve, reject) => {
    if (file.size > MAX_BYTES) throw new ApiError(413, { detail: "The file is too large. The limit is 100 MB." });
    const request = new XMLHttpRequest();
    request.open("POST", filesUrl());
    request.responseType = "json";
    if (key) request.setRequestHeader("Idempotency-Key", key);
    request.upload.onprogress = ({ loaded, total }) => onProgress?.(total ? loaded / total : 0);
    request.onloadend = () => {
      if (request.status === 201 && request.response) resolve(request.response);
      else if (request.status) reject(new ApiError(request.status, request.response ?? {}));
      else reject(new ApiError(0, { detail: "The upload broke off. Check your connection and try again." }));
    };
    signal?.addEventListener("abort", () => request.abort());
    const form = new FormData();
    form.append("file", file);
    request.send(form);
  });
}
