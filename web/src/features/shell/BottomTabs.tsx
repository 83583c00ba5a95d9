import { Link, useParams } from "@tanstack/react-router";
import { Bot, Settings, SquareKanban } from "lucide-react";
import { inWorkspace } from "@/api/workspace";

const tabs = [
  { to: "/w/$slug/projects", label: "Projects", Icon: SquareKanban },
  { to: "/w/$slug/agents", label: "Agents", Icon: Bot },
  { to: "/w/$slug/settings", label: "Settings", Icon: Settings },
] as const;

export function BottomTabs() {
  // An open card takes the whole screen.
  if (useParams({ strict: false, select: (params) => Boolean(params.ref) })) return null;
  return (
    <nav aria-label="Workspace" className="flex shrink-0 border-t pb-[env(safe-area-inset-bottom)]">
      {tabs.map(({ to, label, Icon }) => (
        <Link
          key={to}
          to={to}
          params={inWorkspace()}
          className="flex h-14 flex-1 flex-col items-center justify-center gap-1 text-meta font-medium text-muted -outline-offset-2 aria-[current]:text-accent"
        >
          <Icon className="size-5" />
          {label}
        </Link>
      ))}
    </nav>
  );
}
