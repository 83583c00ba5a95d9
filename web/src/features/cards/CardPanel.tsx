import { useQuery } from "@tanstack/react-query";
import { getRouteApi, useNavigate } from "@tanstack/react-router";
import clsx from "clsx";
import copy from "copy-to-clipboard";
import { ChevronRight, Link2, Maximize2, Minimize2, X } from "lucide-react";
import { useEffect, useRef } from "react";
import { inWorkspace } from "@/api/workspace";
import { shortcutOf } from "@/features/commands/commands";
import { useCommands } from "@/features/commands/useCommands";
import { useProject } from "@/features/projects/api";
import { ProjectLink } from "@/features/projects/ProjectIcon";
import { IconButton } from "@/ui/Button";
import { Loaded } from "@/ui/states";
import { toast } from "@/ui/toast";
import { cardQuery, projectKeyOf } from "./api";
import { CardDetail } from "./CardDetail";
import { useCloseCard } from "./useCloseCard";

const route = getRouteApi("/w/$slug/board/cards/$ref");

/** A card over its board, or filling the page. */
export function CardPanel() {
  const { ref } = route.useParams();
  const asPage = route.useSearch().view === "page";
  const navigate = useNavigate();
  const card = useQuery(cardQuery(ref));
  const project = useProject(projectKeyOf(ref));
  const panelRef = useRef<HTMLElement>(null);

  const close = useCloseCard(projectKeyOf(ref));
  const copyLink = async () => (await copy(location.origin + location.pathname)) && toast("Link copied");
  useCommands({ close });
  useEffect(() => panelRef.current?.focus({ preventScroll: true }), []);

  if (!project) return null;
  return (
    <section
      ref={panelRef}
      tabIndex={-1}
      aria-label={`Card ${ref}`}
      className={clsx(
        "@container absolute inset-y-0 right-0 flex w-full animate-slide-in flex-col bg-canvas outline-none",
        !asPage && "md:max-w-220 md:shadow-floating",
      )}
    >
      <title>{`${ref} ${card.data?.title ?? ""} · Deskmate`}</title>
      <div className="flex h-header shrink-0 items-center gap-1 border-b pr-2 pl-4">
        <span className="truncate text-muted hover:text-ink">
          <ProjectLink project={project} />
        </span>
        <ChevronRight className="size-3.5 text-muted" />
        <span className="mr-auto font-medium whitespace-nowrap">{card.data?.ref ?? ref}</span>
        <IconButton label="Copy link" onClick={copyLink}>
          <Link2 />
        </IconButton>
        <IconButton
          label={asPage ? "Show as a panel" : "Expand to a page"}
          className="max-md:hidden"
          onClick={() =>
            navigate({
              to: "/w/$slug/cards/$ref",
              params: inWorkspace({ ref }),
              search: { view: asPage ? undefined : "page" },
              replace: true,
              state: true,
            })
          }
        >
          {asPage ? <Minimize2 className="size-3.5" /> : <Maximize2 className="size-3.5" />}
        </IconButton>
        <IconButton label="Close card" shortcut={shortcutOf("close")} onClick={close}>
          <X />
        </IconButton>
      </div>
      <Loaded query={card}>{(card) => <CardDetail key={card.id} project={project} card={card} />}</Loaded>
    </section>
  );
}
