import { useQuery } from "@tanstack/react-query";
import { api, bodyOf } from "@/api/client";
import { keys } from "@/api/keys";
import type { Project, Report } from "@/api/types";
import { at } from "@/api/workspace";
import { Avatar } from "@/features/members/Avatar";
import { useMember } from "@/features/members/api";
import { MemberName } from "@/features/members/MemberName";
import { plural } from "@/lib/text";
import { PageBody, Panel, Section } from "@/ui/Page";
import { Loaded } from "@/ui/states";
import { ProjectBar } from "./ProjectBar";
import { ProjectFrame } from "./ProjectFrame";

export function ReportPage() {
  return <ProjectFrame>{(project) => <ProjectReport project={project} />}</ProjectFrame>;
}

function ProjectReport({ project }: { project: Project }) {
  const report = useQuery({
    queryKey: [...keys.planning, "report", project.key],
    queryFn: () => bodyOf(api.GET("/api/v1/w/{slug}/projects/{key}/report", at({ key: project.key }))),
  });
  return (
    <>
      <ProjectBar project={project} />
      <PageBody>
        <Loaded query={report}>
          {({ weeks, workload }) => (
            <>
              <Section title="Throughput" description="Cards done each week.">
                <Bars weeks={weeks} unit="cards" measure={(week) => week.cards} />
              </Section>
              <Section title="Cycle time" description="Days from in progress to done, for each week's middle card.">
                <Bars weeks={weeks} unit="days" measure={(week) => week.cycle_days} />
              </Section>
              <Section title="Workload" description="Cards in todo, in progress and review.">
                <ul className="rows">
                  {workload.map((share) => (
                    <Share key={share.assignee_id} share={share} most={workload[0]?.cards ?? 1} />
                  ))}
                  {workload.length === 0 && <li className="row text-muted">Nothing is in hand.</li>}
                </ul>
              </Section>
            </>
          )}
        </Loaded>
      </PageBody>
    </>
  );
}

type Week = Report["weeks"][number];

/** A list drawn as bars, so each value is also text. */
function Bars({ weeks, unit, measure }: { weeks: Week[]; unit: string; measure: (week: Week) => number | null }) {
  const most = Math.max(1, ...weeks.map((week) => measure(week) ?? 0));
  return (
    <Panel>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the page scrolls, and a keyboard needs a way into it */}
      <ol tabIndex={0} className="flex gap-1 text-meta text-muted tabular-nums md:gap-2">
        {weeks.map((week) => (
          <li key={week.week} className="flex min-w-0 flex-1 flex-col-reverse items-center gap-1">
            <span className="h-4 whitespace-nowrap max-md:[li:not(:nth-child(3n))>&]:invisible">
              {new Date(week.week).toLocaleDateString(undefined, { timeZone: "UTC", month: "short", day: "numeric" })}
            </span>
            <span className="flex h-32 w-full flex-col items-center justify-end gap-0.5 border-b border-line-strong">
              {measure(week)?.toLocaleString(undefined, { maximumFractionDigits: 1 }) ?? "–"}
              <span className="sr-only"> {unit}</span>
              <span
                className="w-full max-w-9 rounded-t-tag bg-accent"
                style={{ height: `${(80 * (measure(week) ?? 0)) / most}%` }}
              />
            </span>
          </li>
        ))}
      </ol>
    </Panel>
  );
}

function Share({ share, most }: { share: Report["workload"][number]; most: number }) {
  const member = useMember(share.assignee_id);
  return (
    <li className="row min-h-row">
      <Avatar member={member} />
      <span className="flex w-28 min-w-0 md:w-40">{member ? <MemberName member={member} /> : "No one"}</span>
      <span className="flex-1">
        <span className="block h-2 rounded-full bg-accent" style={{ width: `${(100 * share.cards) / most}%` }} />
      </span>
      <span className="w-32 text-right text-muted tabular-nums">
        {plural(share.cards, "card")}
        {share.points > 0 && `, ${plural(share.points, "point")}`}
      </span>
    </li>
  );
}
