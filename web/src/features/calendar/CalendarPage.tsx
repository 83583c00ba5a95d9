import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Link, useNavigate, useSearch } from "@tanstack/react-router";
import clsx from "clsx";
import { ChevronLeft, ChevronRight, Plus, Rss, StickyNote } from "lucide-react";
import { api, bodyOf } from "@/api/client";
import { keys } from "@/api/keys";
import { readAll } from "@/api/paging";
import type { CalendarEvent, CardSummary } from "@/api/types";
import { inWorkspace } from "@/api/workspace";
import { useMe } from "@/features/members/api";
import { CardRow } from "@/features/planning/CardRow";
import { formatDay, today } from "@/lib/time";
import { Button, IconButton } from "@/ui/Button";
import { openDialog } from "@/ui/dialogs";
import { Notice } from "@/ui/Notice";
import { PageHeader, Section } from "@/ui/Page";
import { DailyNote } from "./DailyNote";
import { clockTime, daysOf, monthAround, turnMonth } from "./days";
import { EventDialog, FeedsDialog } from "./dialogs";

const SHOWN_IN_A_DAY = 3;

export function CalendarPage() {
  const { day = today() } = useSearch({ from: "/w/$slug/calendar" });
  const navigate = useNavigate();
  const days = monthAround(day);
  const { agenda, cards } = useMonth(days[0] ?? day, days.at(-1) ?? day);
  const { events = [], days_with_notes: noted = [], feeds = [] } = agenda.data ?? {};
  const show = (next: string) => navigate({ to: "/w/$slug/calendar", params: inWorkspace(), search: { day: next } });
  const spans = events.map((event) => ({ event, span: daysOf(event) }));
  const on = (when: string): DayContents => ({
    events: spans.filter(({ span }) => span[0] <= when && when <= span[1]).map(({ event }) => event),
    cards: cards.filter((card) => card.due_on === when),
  });

  return (
    <>
      <PageHeader
        title={new Date(day).toLocaleDateString(undefined, { timeZone: "UTC", month: "long", year: "numeric" })}
      >
        <IconButton
          label="Calendars that you follow"
          onClick={() => openDialog(Promise.resolve(FeedsDialog), { feeds })}
        >
          <Rss />
        </IconButton>
        <IconButton label="The month before" onClick={() => show(turnMonth(day, -1))}>
          <ChevronLeft />
        </IconButton>
        <Button variant="ghost" onClick={() => show(today())}>
          Today
        </Button>
        <IconButton label="The month after" onClick={() => show(turnMonth(day, 1))}>
          <ChevronRight />
        </IconButton>
      </PageHeader>
      <div className="flex min-h-0 flex-1 max-lg:flex-col max-lg:overflow-y-auto">
        <nav aria-label="Days" className="grid min-w-0 shrink-0 grid-cols-7 grid-rows-[auto_repeat(6,1fr)] lg:flex-1">
          {days.slice(0, 7).map((each) => (
            <span key={each} className="border-b px-2 py-1.5 text-meta text-muted max-md:text-center">
              {new Date(each).toLocaleDateString(undefined, { timeZone: "UTC", weekday: "short" })}
            </span>
          ))}
          {days.map((each) => (
            <Cell key={each} day={each} chosen={day} noted={noted.includes(each)} {...on(each)} />
          ))}
        </nav>
        <div className="grid shrink-0 grid-cols-1 content-start gap-6 p-4 lg:w-96 lg:overflow-y-auto">
          {agenda.error && <Notice tone="failed">{agenda.error.message}</Notice>}
          {feeds.map(
            ({ id, name, problem }) =>
              problem && (
                <Notice key={id} tone="attention">
                  {name}: {problem}
                </Notice>
              ),
          )}
          <DayAgenda day={day} {...on(day)} />
          <DailyNote key={day} day={day} />
        </div>
      </div>
    </>
  );
}

function useMonth(from: string, to: string) {
  const due = { assignee_id: useMe().id, due_from: from, due_by: to };
  const agenda = useQuery({
    queryKey: [...keys.calendar, from],
    queryFn: () =>
      bodyOf(api.GET("/api/v1/w/{slug}/calendar", { params: { path: inWorkspace(), query: { from, to } } })),
    placeholderData: keepPreviousData,
    // Feeds change without an event.
    staleTime: 10 * 60_000,
  });
  const cards = useQuery({
    queryKey: [...keys.planning, "due", from],
    queryFn: () =>
      readAll((paging) =>
        api.GET("/api/v1/w/{slug}/cards", { params: { path: inWorkspace(), query: { ...due, ...paging } } }),
      ),
  });
  return { agenda, cards: cards.data ?? [] };
}

interface DayContents {
  events: CalendarEvent[];
  cards: CardSummary[];
}

function Cell({ day, chosen, noted, events, cards }: DayContents & { day: string; chosen: string; noted: boolean }) {
  const lines = [...events.map(({ title }) => title), ...cards.map(({ ref, title }) => `${ref} ${title}`)];
  return (
    <Link
      to="/w/$slug/calendar"
      params={inWorkspace()}
      search={{ day }}
      replace
      className={clsx(
        "relative flex min-h-12 min-w-0 flex-col gap-0.5 overflow-hidden border-r border-b p-1.5 text-meta -outline-offset-2 max-md:items-center",
        day === chosen ? "bg-selected" : "hover:bg-hover",
        day.slice(0, 7) !== chosen.slice(0, 7) && "text-muted",
      )}
    >
      <span className="sr-only">{`${formatDay(day, "long")}: ${lines.join(", ") || "nothing planned"}`}</span>
      <span aria-hidden className="flex items-center justify-between">
        <span
          className={clsx(
            "grid size-5.5 place-items-center rounded-full font-medium",
            day === today() && "bg-accent text-inverse",
          )}
        >
          {Number(day.slice(8))}
        </span>
        {noted && <StickyNote className="size-3.5 text-muted max-md:hidden" />}
      </span>
      {lines.length > 0 && <span className="size-1.5 rounded-full bg-accent md:hidden" />}
      <span aria-hidden className="truncate whitespace-pre max-md:hidden">
        {lines.slice(0, SHOWN_IN_A_DAY).join("\n")}
        {lines.length > SHOWN_IN_A_DAY && `\n+${lines.length - SHOWN_IN_A_DAY} more`}
      </span>
    </Link>
  );
}

function DayAgenda({ day, events, cards }: DayContents & { day: string }) {
  const edit = (event?: CalendarEvent) => openDialog(Promise.resolve(EventDialog), { day, event });
  const add = (
    <Button onClick={() => edit()}>
      <Plus /> New event
    </Button>
  );
  return (
    <Section title={formatDay(day, "long")} action={add}>
      <ul className="rows">
        {events.map((event) => (
          <li key={event.id || `${event.feed} ${event.starts_at} ${event.title}`} className="row min-h-row">
            <span className="w-14 shrink-0 text-muted tabular-nums">
              {event.all_day ? "All day" : clockTime(event.starts_at)}
            </span>
            {event.id ? (
              <button type="button" className="truncate font-medium hover:underline" onClick={() => edit(event)}>
                {event.title}
              </button>
            ) : (
              <span className="min-w-0 wrap-anywhere">
                {event.title} <span className="text-muted">· {event.feed}</span>
              </span>
            )}
          </li>
        ))}
        {cards.map((card) => (
          <CardRow key={card.id} card={card} />
        ))}
        {events.length + cards.length === 0 && (
          <li className="row text-muted">No event, and no card of yours is due.</li>
        )}
      </ul>
    </Section>
  );
}
