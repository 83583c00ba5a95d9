import { Link, useNavigate, useParams } from "@tanstack/react-router";
import {
  BookOpen,
  Bot,
  CalendarDays,
  CircleUserRound,
  Clock,
  Ellipsis,
  Inbox,
  MessageCircle,
  Search,
  Settings,
  SquareKanban,
} from "lucide-react";
import { hrefOf } from "@/api/workspace";
import { ChatBadge } from "@/features/chat/ChatBadge";
import { showPalette } from "@/features/commands/useGlobalCommands";
import { UnreadBadge } from "@/features/inbox/UnreadBadge";
import { Menu, MenuItem } from "@/ui/Menu";

const tabs = [
  { path: "inbox", label: "Inbox", Icon: Inbox, Badge: UnreadBadge },
  { path: "projects", label: "Projects", Icon: SquareKanban },
  { path: "channels", label: "Chat", Icon: MessageCircle, Badge: ChatBadge },
  { path: "pages", label: "Wiki", Icon: BookOpen },
];

const others = [
  { path: "my-cards", label: "My cards", Icon: CircleUserRound },
  { path: "calendar", label: "Calendar", Icon: CalendarDays },
  { path: "time", label: "Time", Icon: Clock },
  { path: "agents", label: "Agents", Icon: Bot },
  { path: "settings", label: "Settings", Icon: Settings },
];

const tabClass =
  "relative flex h-14 flex-1 flex-col items-center justify-center gap-1 text-meta font-medium text-muted -outline-offset-2 aria-[current]:text-accent";

export function BottomTabs() {
  const navigate = useNavigate();
  // An open card takes the whole screen.
  if (useParams({ strict: false, select: (params) => Boolean(params.ref) })) return null;
  const more = (
    <button type="button" className={tabClass}>
      <Ellipsis className="size-5" />
      More
    </button>
  );
  return (
    <nav aria-label="Workspace" className="flex shrink-0 border-t pb-[env(safe-area-inset-bottom)]">
      {tabs.map(({ path, label, Icon, Badge }) => (
        <Link key={path} to={hrefOf(path)} className={tabClass}>
          <Icon className="size-5" />
          {label}
          {Badge && <Badge className="absolute top-1 left-1/2 ml-1" />}
        </Link>
      ))}
      <Menu trigger={more} align="end">
        <MenuItem icon={<Search />} onClick={showPalette}>
          Search
        </MenuItem>
        {others.map(({ path, label, Icon }) => (
          <MenuItem key={path} icon={<Icon />} onClick={() => navigate({ href: hrefOf(path) })}>
            {label}
          </MenuItem>
        ))}
      </Menu>
    </nav>
  );
}
