import { inWorkspace } from "@/api/workspace";

export function filesUrl(): string {
  return `/api/v1/w/${inWorkspace().slug}/files`;
}

/** Where a file's content is, for an image or a download. */
export function fileUrl(id: string): string {
  return `${filesUrl()}/${id}/content`;
}

/** Whether an address is exactly that of a file in this workspace. */
export function isFileUrl(address: string): boolean {
  const path = address.startsWith(`${location.origin}/`) ? address.slice(location.origin.length) : address;
  const id = /(\w+)\/content$/.exec(path)?.[1];
  return id !== undefined && path === fileUrl(id);
}
