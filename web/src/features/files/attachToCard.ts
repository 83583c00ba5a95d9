import { upsert } from "@/api/cache";
import { api, bodyOf } from "@/api/client";
import type { Card } from "@/api/types";
import { at } from "@/api/workspace";
import type { StoredFile } from "./api";
import { fileKeys } from "./keys";

export async function attachToCard({ id, ref }: Card, file: StoredFile): Promise<void> {
  const call = api.POST("/api/v1/w/{slug}/cards/{ref}/files", { ...at({ ref }), body: { file_id: file.id } });
  upsert(fileKeys.of(id), await bodyOf(call));
}
