import clsx from "clsx";
import { RotateCw, X } from "lucide-react";
import { IconButton } from "@/ui/Button";
import { FileIcon } from "./FileIcon";
import { formatSize } from "./formatSize";
import type { Upload, Uploads } from "./useUploads";

export function UploadTray({ uploads: { uploads, remove, retry } }: { uploads: Uploads }) {
  if (uploads.length === 0) return null;
  return (
    <ul aria-label="Uploads" className="flex flex-wrap items-start gap-2">
      {uploads.map((upload) => (
        <li
          key={upload.key}
          className={clsx(
            "flex max-w-full items-center gap-2.5 rounded-card border bg-card p-1.5 max-md:w-full",
            upload.error ? "border-failed" : "w-56",
          )}
        >
          <FileIcon mediaType={upload.source.type} />
          <div className="min-w-0 flex-1">
            <p className="truncate font-medium">{upload.source.name}</p>
            <Standing upload={upload} />
          </div>
          {upload.error && upload.canRetry && (
            <IconButton label={`Retry ${upload.source.name}`} onClick={() => retry(upload)}>
              <RotateCw />
            </IconButton>
          )}
          <IconButton label={`Remove ${upload.source.name}`} onClick={() => remove(upload)}>
            <X />
          </IconButton>
        </li>
      ))}
    </ul>
  );
}

function Standing({ upload: { source, file, error, progress } }: { upload: Upload }) {
  if (error) {
    return (
      <p role="alert" className="text-meta text-failed">
        {error}
      </p>
    );
  }
  if (file) return <p className="text-meta text-muted">{formatSize(file.size)}</p>;
  const percent = Math.round(progress * 100);
  return (
    <div
      role="progressbar"
      aria-label={`Uploading ${source.name}`}
      aria-valuenow={percent}
      className="my-1.5 h-1 overflow-hidden rounded-tag bg-selected"
    >
      <div className="h-full bg-accent transition-[width]" style={{ width: `${percent}%` }} />
    </div>
  );
}
