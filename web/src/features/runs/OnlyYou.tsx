import { Lock } from "lucide-react";
import type { ReactNode } from "react";

/** Marks what stands in a shared place but is shown to the viewer alone. */
export function OnlyYou({ children }: { children: ReactNode }) {
  return (
    <p className="flex gap-1.5 text-meta font-medium text-muted">
      <Lock className="mt-px size-3.5" /> {children}
    </p>
  );
}
