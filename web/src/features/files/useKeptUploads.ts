import { useEffect, useEffectEvent } from "react";
import { useDraft } from "@/lib/useDraft";
import type { StoredFile } from "./api";
import { type Uploads, useUploads } from "./useUploads";

/** Uploads that wait to be sent. Those that have arrived survive a reload, as the text beside them does. */
export function useKeptUploads(place: string): Uploads {
  const [kept, keep] = useDraft<StoredFile[]>(place);
  const uploads = useUploads(undefined, kept ?? []);
  const ids = uploads.files.map(({ id }) => id).join();
  const save = useEffectEvent((hasAny: boolean) => keep(hasAny ? uploads.files : null));
  useEffect(() => save(ids !== ""), [ids]);
  return uploads;
}
