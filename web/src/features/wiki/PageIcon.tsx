import { FilePen, FileText, Paperclip } from "lucide-react";
import type { PageSummary } from "./api";

export function PageIcon({ page }: { page: PageSummary }) {
  const TextIcon = page.published ? FileText : FilePen;
  const Icon = page.is_file ? Paperclip : TextIcon;
  return <Icon className="mx-0.5 text-muted" />;
}
