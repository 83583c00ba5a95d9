import clsx from "clsx";
import { ChevronRight } from "lucide-react";
import type { ReactNode, Ref } from "react";

interface PageHeaderProps {
  title: string;
  icon?: ReactNode;
  /** A link to the page above this one. */
  parent?: ReactNode;
  children?: ReactNode;
}

export function PageHeader({ title, icon, parent, children }: PageHeaderProps) {
  return (
    <header className="flex h-header shrink-0 items-center gap-2 border-b pr-2 pl-4">
      <title>{`${title} · Deskmate`}</title>
      {icon}
      {parent && (
        <>
          <span className="min-w-0 truncate text-muted *:hover:text-ink">{parent}</span>
          <ChevronRight className="-mx-0.5 size-3.5 text-muted" />
        </>
      )}
      <h1 className="truncate font-medium">{title}</h1>
      <div className="ml-auto flex items-center gap-1">{children}</div>
    </header>
  );
}

/** The scrolling part of a page, one reading column wide. */
export function PageBody({ ref, children }: { ref?: Ref<HTMLDivElement>; children: ReactNode }) {
  return (
    <div ref={ref} className="relative min-h-0 flex-1 overflow-y-auto px-4 md:px-8">
      <div className="mx-auto grid max-w-reading grid-cols-1 gap-8 py-5 md:py-10">{children}</div>
    </div>
  );
}

interface SectionProps {
  title: string;
  description?: string;
  action?: ReactNode;
  children: ReactNode;
}

export function Section({ title, description, action, children }: SectionProps) {
  return (
    <section aria-label={title} className="grid grid-cols-1 gap-3">
      <div className="flex items-end justify-between gap-4">
        <div>
          <h2 className="text-reading font-semibold">{title}</h2>
          {description && <p className="text-muted">{description}</p>}
        </div>
        {action}
      </div>
      {children}
    </section>
  );
}

export function Panel({ className, children }: { className?: string; children: ReactNode }) {
  return <div className={clsx("rounded-card border bg-card p-4 md:p-5", className)}>{children}</div>;
}

/** For a row of links that act as tabs; the router marks the current one. */
export const tabClass =
  "flex h-control shrink-0 items-center gap-1.5 rounded-control px-2.5 font-medium text-muted transition-colors hover:text-ink aria-[current]:bg-selected aria-[current]:text-ink";
