import { File, FileImage, FileSpreadsheet, FileText, Presentation } from "lucide-react";

const icons = [
  [/^image\//, FileImage],
  [/spreadsheet|csv|tab-separated/, FileSpreadsheet],
  [/presentation/, Presentation],
  [/^text\/|pdf|wordprocessing|json/, FileText],
] as const;

export function FileIcon({ mediaType }: { mediaType: string }) {
  const Icon = icons.find(([pattern]) => pattern.test(mediaType))?.[1] ?? File;
  return (
    <span className="grid size-9 shrink-0 place-items-center rounded-control bg-hover text-muted">
      <Icon />
    </span>
  );
}
