import type { ReactNode } from "react";

export function SettingRow({
  icon,
  title,
  detail,
  children,
}: {
  icon: ReactNode;
  title: string;
  detail: string;
  children: ReactNode;
}) {
  return (
    <li className="row">
      <span className="grid size-7 shrink-0 place-items-center rounded-control bg-hover text-muted">{icon}</span>
      <div className="min-w-0 flex-1">
        <p className="truncate font-medium">{title}</p>
        <p className="truncate text-meta text-muted">{detail}</p>
      </div>
      <div className="flex gap-1">{children}</div>
    </li>
  );
}
