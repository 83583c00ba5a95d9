import { Link, Outlet } from "@tanstack/react-router";
import { inWorkspace } from "@/api/workspace";
import { useCan, useMe } from "@/features/members/api";
import { PageBody, PageHeader, tabClass } from "@/ui/Page";

export function SettingsPage() {
  const tabs = [
    { to: "/w/$slug/settings/members", label: "Members", shown: true },
    { to: "/w/$slug/settings/roles", label: "Roles", shown: useCan("view_projects") },
    { to: "/w/$slug/settings/agents", label: "Agents", shown: useCan("manage_agents") },
    { to: "/w/$slug/settings/providers", label: "AI providers", shown: useCan("manage_keys") },
    { to: "/w/$slug/settings/tokens", label: "API tokens", shown: true },
    { to: "/w/$slug/settings/profile", label: "Profile", shown: true },
    { to: "/w/$slug/settings/audit-log", label: "Audit log", shown: useCan("manage_people") },
    { to: "/w/$slug/settings/instance", label: "Instance", shown: useMe().instance_admin },
  ] as const;

  return (
    <>
      <PageHeader title="Settings" />
      <PageBody>
        <nav aria-label="Settings" className="-mx-1 -mt-3 flex flex-wrap gap-x-1 border-b px-1 pt-1 pb-3">
          {tabs
            .filter((tab) => tab.shown)
            .map(({ to, label }) => (
              <Link key={to} to={to} params={inWorkspace()} className={tabClass}>
                {label}
              </Link>
            ))}
        </nav>
        <Outlet />
      </PageBody>
    </>
  );
}
