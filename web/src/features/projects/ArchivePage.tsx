import { useInfiniteQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { Archive } from "lucide-react";
import { bodyOf } from "@/api/client";
import { keys } from "@/api/keys";
import type { Project } from "@/api/types";
import { inWorkspace } from "@/api/workspace";
import { listCards } from "@/features/cards/api";
import { CategoryIcon } from "@/features/cards/CategoryIcon";
import { setArchived } from "@/features/cards/edits";
import { useCan } from "@/features/members/api";
import { plural } from "@/lib/text";
import { Button } from "@/ui/Button";
import { LoadMore, pageByPage } from "@/ui/LoadMore";
import { Section } from "@/ui/Page";
import { Empty, Loaded } from "@/ui/states";
import { ProjectSubpage } from "./ProjectSubpage";

export function ArchivePage() {
  return <ProjectSubpage title="Archived cards">{(project) => <ArchivedCards project={project} />}</ProjectSubpage>;
}

function ArchivedCards({ project }: { project: Project }) {
  const canRestore = useCan("archive_cards");
  const archive = useInfiniteQuery({
    queryKey: keys.archive(project.key),
    queryFn: ({ pageParam }) => bodyOf(listCards(project.key, { archived: true, cursor: pageParam })),
    ...pageByPage,
  });

  return (
    <Loaded query={archive}>
      {({ pages }) =>
        pages[0]?.total ? (
          <Section
            title={plural(pages[0].total, "archived card")}
            description="A restored card goes back to its column."
          >
            <ul className="rows">
              {pages
                .flatMap((page) => page.items)
                .map((card) => (
                  <li key={card.id} className="row">
                    <CategoryIcon category={card.column.category} />
                    <span className="shrink-0 text-muted">{card.ref}</span>
                    <Link
                      to="/w/$slug/cards/$ref"
                      params={inWorkspace({ ref: card.ref })}
                      className="flex-1 truncate font-medium hover:underline"
                    >
                      {card.title}
                    </Link>
                    {canRestore && <Button onClick={() => setArchived(card, false)}>Restore</Button>}
                  </li>
                ))}
            </ul>
            <LoadMore query={archive} />
          </Section>
        ) : (
          <Empty icon={<Archive />}>Nothing is archived. Archived cards leave the board and wait here.</Empty>
        )
      }
    </Loaded>
  );
}
