import { useNavigate } from "@tanstack/react-router";
import { Building2, ChevronsUpDown, Keyboard, LogOut, UserRound } from "lucide-react";
import { inWorkspace } from "@/api/workspace";
import { signOut } from "@/features/auth/session";
import { shortcutOf } from "@/features/commands/commands";
import { showShortcuts } from "@/features/commands/useGlobalCommands";
import { Avatar } from "@/features/members/Avatar";
import { useMe } from "@/features/members/api";
import { capitalize } from "@/lib/text";
import { setTheme, themes, useTheme } from "@/lib/theme";
import { Menu, MenuChoice, MenuChoices, MenuItem, MenuSection } from "@/ui/Menu";
import { Kbd } from "@/ui/Tooltip";
import { themeIcons } from "./themeIcons";
import { useOtherWorkspaces } from "./workspaces";

export function AccountMenu({ className }: { className: string }) {
  const me = useMe();
  const navigate = useNavigate();
  const others = useOtherWorkspaces();
  const { theme: current } = useTheme();

  const trigger = (
    <button type="button" aria-label={`Account: ${me.name}`} className={className}>
      <Avatar member={me} />
      <span className="truncate">{me.name}</span>
      <ChevronsUpDown className="ml-auto size-3.5 text-muted" />
    </button>
  );
  return (
    <Menu trigger={trigger}>
      <MenuItem
        icon={<UserRound />}
        onClick={() => navigate({ to: "/w/$slug/settings/profile", params: inWorkspace() })}
      >
        Profile
      </MenuItem>
      <MenuItem icon={<Keyboard />} onClick={showShortcuts}>
        <span className="flex-1">Keyboard shortcuts</span>
        <Kbd>{shortcutOf("help")}</Kbd>
      </MenuItem>
      {others.length > 0 && (
        <MenuSection label="Switch workspace">
          {others.map(({ id, name, open }) => (
            <MenuItem key={id} icon={<Building2 />} onClick={open}>
              {name}
            </MenuItem>
          ))}
        </MenuSection>
      )}
      <MenuSection label="Theme">
        <MenuChoices value={current}>
          {themes.map((theme) => (
            <MenuChoice key={theme} value={theme} icon={themeIcons[theme]} onClick={() => setTheme(theme)}>
              {capitalize(theme)}
            </MenuChoice>
          ))}
        </MenuChoices>
      </MenuSection>
      <MenuSection>
        <MenuItem icon={<LogOut />} onClick={signOut}>
          Sign out
        </MenuItem>
      </MenuSection>
    </Menu>
  );
}
