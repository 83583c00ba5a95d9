import { useQuery } from "@tanstack/react-query";
import { Navigate, Outlet, useLocation, useParams } from "@tanstack/react-router";
import { WifiOff } from "lucide-react";
import { hasStatus } from "@/api/problem";
import { useGlobalCommands } from "@/features/commands/useGlobalCommands";
import { meQuery } from "@/features/members/api";
import { usePhone } from "@/lib/usePhone";
import { useLiveUpdates } from "@/live/useLiveUpdates";
import { DialogHost } from "@/ui/dialogs";
import { BottomTabs } from "./BottomTabs";
import { signInAndReturnTo } from "./entry";
import { Sidebar } from "./Sidebar";

export function Shell() {
  const { slug } = useParams({ from: "/w/$slug" });
  const href = useLocation({ select: (location) => location.href });
  const { error } = useQuery(meQuery);
  const signedOut = hasStatus(error, 401);
  const { offline } = useLiveUpdates(slug);
  const phone = usePhone();
  useGlobalCommands();

  if (signedOut) return href.startsWith("/w/") && <Navigate {...signInAndReturnTo(href)} />;
  if (hasStatus(error, 404)) return <Navigate to="/" />;
  return (
    <div className="flex h-full max-md:flex-col">
      {!phone && <Sidebar />}
      <main className="flex min-h-0 min-w-0 flex-1 flex-col overflow-clip bg-canvas md:my-2 md:mr-2 md:rounded-dialog md:border">
        {offline && (
          <p role="status" className="flex items-center justify-center gap-2 border-b bg-attention/10 px-3 py-1.5">
            <WifiOff className="text-attention" />
            Offline. Reconnecting; what you see may be out of date.
          </p>
        )}
        <Outlet />
      </main>
      {phone && <BottomTabs />}
      <DialogHost />
    </div>
  );
}
