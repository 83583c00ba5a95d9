import { Link } from "@tanstack/react-router";
import { Compass } from "lucide-react";
import { hasStatus } from "@/api/problem";
import { buttonClass } from "@/ui/Button";
import { Empty, Failure } from "@/ui/states";

export function RouteError({ error }: { error: unknown }) {
  if (hasStatus(error, 404)) return <NotFound />;
  return (
    <div className="flex h-full">
      {/* A full reload also mends a tab whose code is older than the server's. */}
      <Failure error={error} onRetry={() => location.reload()} />
    </div>
  );
}

export function NotFound() {
  const home = (
    <Link to="/" preload={false} className={buttonClass()}>
      Back to your workspace
    </Link>
  );
  return (
    <div className="flex h-full flex-1">
      <Empty icon={<Compass />} action={home}>
        This page does not exist, or you do not have access to it.
      </Empty>
    </div>
  );
}
