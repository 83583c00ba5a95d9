import type { UseQueryResult } from "@tanstack/react-query";
import { CircleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { hasStatus, messageOf } from "@/api/problem";
import { Button } from "./Button";

/** Renders a query's data, and stands in for it while it loads or after it has failed. */
export function Loaded<Data>({
  query,
  children,
}: {
  query: Pick<UseQueryResult<Data>, "data" | "error"> & { refetch: () => unknown };
  children: (data: Data) => ReactNode;
}) {
  // What has gone out of this person's sight must not linger from the cache.
  if (query.data !== undefined && !hasStatus(query.error, 404)) return children(query.data);
  return query.error ? <Failure error={query.error} onRetry={query.refetch} /> : <Skeleton />;
}

export function Failure({ error, onRetry }: { error: unknown; onRetry: () => void }) {
  return (
    <Empty
      icon={<CircleAlert />}
      action={!hasStatus(error, 403) && <Button onClick={() => onRetry()}>Try again</Button>}
    >
      {messageOf(error)}
    </Empty>
  );
}

export function Empty({ icon, action, children }: { icon: ReactNode; action?: ReactNode; children: ReactNode }) {
  return (
    <div className="m-auto grid max-w-sm justify-items-center gap-3 px-4 py-12 text-center">
      <span className="grid size-10 place-items-center rounded-dialog border bg-card text-muted">{icon}</span>
      <p className="text-balance text-muted">{children}</p>
      {action}
    </div>
  );
}

/** Appears late, so that a quick load never flashes it. */
export function Skeleton({ rowClass = "h-12" }: { rowClass?: string }) {
  return (
    <div role="status" aria-label="Loading" className="grid animate-appear-late gap-2">
      {[1, 2, 3].map((row) => (
        <div key={row} className={`${rowClass} rounded-card bg-hover`} />
      ))}
    </div>
  );
}
