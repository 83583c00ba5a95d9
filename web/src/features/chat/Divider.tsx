import clsx from "clsx";

export function Divider({ isUnread, children }: { isUnread?: boolean; children: string }) {
  return (
    <p
      className={clsx(
        "flex items-center gap-3 px-4 py-2 text-meta font-medium before:h-px before:flex-1 after:h-px after:flex-1",
        isUnread ? "text-accent before:bg-accent after:bg-accent" : "text-muted before:bg-line after:bg-line",
      )}
    >
      {children}
    </p>
  );
}
