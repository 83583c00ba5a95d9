import { X } from "lucide-react";
import { useState } from "react";
import { IconButton } from "@/ui/Button";
import { openDialog } from "@/ui/dialogs";
import type { StoredFile } from "./api";
import { FileIcon } from "./FileIcon";
import { fileUrl } from "./fileUrl";
import { formatSize } from "./formatSize";

interface FileListProps {
  files: readonly StoredFile[];
  onRemove?: (file: StoredFile) => void;
  /** Narrows `onRemove` to some of the files. */
  canRemove?: (file: StoredFile) => boolean;
}

/** Every file has the same height, so that a list does not jump as images load. */
export function FileList({ files, onRemove, canRemove = () => true }: FileListProps) {
  if (files.length === 0) return null;
  return (
    <ul aria-label="Files" className="flex flex-wrap gap-2">
      {files.map((file) => (
        <li
          key={file.id}
          className="flex w-56 items-center rounded-card border bg-card pr-1.5 transition-colors hover:border-line-strong max-md:w-full"
        >
          <button
            type="button"
            title={file.name}
            className="flex min-w-0 flex-1 items-center gap-2.5 rounded-card p-1.5 text-left"
            onClick={() => preview(file)}
          >
            <Thumbnail file={file} />
            <span className="grid min-w-0">
              <span className="truncate text-ui font-medium">{file.name}</span>
              <span className="text-meta text-muted">{formatSize(file.size)}</span>
            </span>
          </button>
          {onRemove && canRemove(file) && (
            <IconButton label={`Remove ${file.name}`} onClick={() => onRemove(file)}>
              <X />
            </IconButton>
          )}
        </li>
      ))}
    </ul>
  );
}

/** A thumbnail is the image itself, so a huge one waits until it is asked for. */
const MAX_THUMBNAIL_BYTES = 10 * 1024 * 1024;

function Thumbnail({ file }: { file: StoredFile }) {
  const [broken, setBroken] = useState(false);
  if (!file.is_image || broken || file.size > MAX_THUMBNAIL_BYTES) return <FileIcon mediaType={file.media_type} />;
  return (
    <img
      src={fileUrl(file.id)}
      alt=""
      loading="lazy"
      className="size-9 shrink-0 rounded-control border object-cover"
      onError={() => setBroken(true)}
    />
  );
}

function preview(file: StoredFile) {
  openDialog(
    import("./PreviewDialog").then((module) => module.PreviewDialog),
    { file },
  );
}
