import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "@/ui/Button";

export const entryClass =
  "flex h-field items-center gap-2 rounded-control px-2 font-medium -outline-offset-2 transition-colors hover:bg-hover aria-[current]:bg-selected";

interface GroupProps {
  title: string;
  empty: string;
  add: string;
  onAdd?: () => void;
  children: ReactNode[];
}

export function Group({ title, empty, add, onAdd, children }: GroupProps) {
  return (
    <div className="grid grid-cols-1 gap-px">
      <div className="flex h-control items-center justify-between pl-2">
        <h2 className="text-meta font-medium text-muted">{title}</h2>
        {onAdd && (
          <IconButton label={add} className="-outline-offset-2" onClick={() => onAdd()}>
            <Plus />
          </IconButton>
        )}
      </div>
      {children.length > 0 ? children : <p className="px-2 py-1.5 text-muted">{empty}</p>}
    </div>
  );
}
