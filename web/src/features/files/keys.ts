export const fileKeys = {
  of: (parentId: string) => ["files", parentId],
  text: (fileId: string) => ["file-text", fileId],
} as const;
