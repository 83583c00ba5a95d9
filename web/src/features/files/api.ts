import { queryOptions } from "@tanstack/react-query";
import { api, bodyOf } from "@/api/client";
import type { components } from "@/api/schema.gen";
import { at } from "@/api/workspace";
import { fileKeys } from "./keys";

/** A file that the server holds, as opposed to the browser's File. */
export type StoredFile = components["schemas"]["File"];

export function textQuery(id: string) {
  return queryOptions({
    queryKey: fileKeys.text(id),
    queryFn: () => bodyOf(api.GET("/api/v1/w/{slug}/files/{id}/text", at({ id }))),
    // A text can be megabytes long.
    gcTime: 0,
  });
}
