import { refresh } from "@/api/cache";
import { fileKeys } from "./keys";

export function applyFileEvent({ type, file }: { type: string; file?: { id: string; parent_id: string | null } }) {
  if (!file) return;
  if (type === "file.extracted" || type === "file.removed") refresh(fileKeys.text(file.id));
  if (type !== "file.extracted" && file.parent_id) refresh(fileKeys.of(file.parent_id));
}
