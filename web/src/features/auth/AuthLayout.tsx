import type { ReactNode } from "react";
import { Logo } from "@/ui/Logo";

interface AuthLayoutProps {
  title: string;
  subtitle?: string;
  footer?: ReactNode;
  children: ReactNode;
}

export function AuthLayout({ title, subtitle, footer, children }: AuthLayoutProps) {
  return (
    <main className="flex h-full overflow-y-auto px-4">
      <title>{title}</title>
      <div className="m-auto grid w-full max-w-105 grid-cols-1 gap-6 pt-10 pb-16">
        <div className="grid justify-items-center gap-1.5 text-center">
          <Logo className="mb-3 size-11" />
          <h1 className="text-title font-semibold">{title}</h1>
          <p className="text-reading text-balance text-muted">{subtitle}</p>
        </div>
        <div className="rounded-dialog border bg-card p-6 max-md:p-4">{children}</div>
        {footer && <p className="text-center text-balance text-muted">{footer}</p>}
      </div>
    </main>
  );
}
