import { Link, useLocation, useNavigate } from "@tanstack/react-router";
import { BookOpen } from "lucide-react";
import { lazy, Suspense } from "react";
import { hrefOf, inWorkspace } from "@/api/workspace";
import { useCan } from "@/features/members/api";
import { entryClass, Group } from "@/features/shell/SidebarGroup";

const SidebarTree = lazy(() => import("./SidebarTree"));

/** The tree unfolds only beside an open page, so other screens do not pay for it. */
export function WikiNav() {
  const navigate = useNavigate();
  const onAPage = useLocation({ select: ({ pathname }) => pathname.startsWith(hrefOf("pages/")) });
  const startPage = () => navigate({ to: "/w/$slug/pages/new", params: inWorkspace() });
  return (
    <Group title="Wiki" empty="No pages yet" add="New page" onAdd={useCan("write_pages") ? startPage : undefined}>
      <Link
        to="/w/$slug/pages"
        params={inWorkspace()}
        activeOptions={{ exact: true, includeSearch: false }}
        className={entryClass}
      >
        <BookOpen className="mx-0.5 text-muted" />
        All pages
      </Link>
      <Suspense>{onAPage && <SidebarTree />}</Suspense>
    </Group>
  );
}
