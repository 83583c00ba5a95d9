package cli

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/deskmate/deskmate/internal/api"
	"github.com/deskmate/deskmate/internal/cli/client"
	"github.com/deskmate/deskmate/internal/cli/screen"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/workspace/board"
	"github.com/deskmate/deskmate/internal/workspace/calendar"
)

const usualCalendarDays = 7

type wholeAgenda struct {
	calendar.Agenda
	DueCards []board.CardSummary `json:"due_cards"`
}

func calendarCommand(s *session) *cobra.Command {
	command := &cobra.Command{
		Use: "calendar", Short: "See your calendar, and keep daily notes",
		Example: `  deskmate calendar list
  deskmate calendar note --append "Rang the printer"`,
	}
	command.AddCommand(calendarListCommand(s), calendarNoteCommand(s))
	return command
}

func calendarListCommand(s *session) *cobra.Command {
	command := &cobra.Command{
		Use: "list", Aliases: []string{"ls"}, Short: "List your events, due cards and notes",
		Example: "  deskmate calendar list --from 2027-03-01 --days 31",
	}
	first := dayFlag(command, "from", "the first day")
	days := command.Flags().Uint16("days", usualCalendarDays, "how many days to list")
	command.RunE = s.connected(func(ctx context.Context, _ []string) error {
		if *days == 0 {
			return mistake("--days must be at least 1")
		}
		agenda, err := s.agenda(ctx, *first, day{first.AddDate(0, 0, int(*days)-1)})
		if err == nil {
			s.print(agenda, func() { s.printAgenda(agenda) })
		}
		return err
	})
	return command
}

func (s *session) agenda(ctx context.Context, first, last day) (agenda wholeAgenda, err error) {
	if agenda.Agenda, err = client.Get[calendar.Agenda](ctx, s.api.In("calendar").With("from", first.String()).With("to", last.String())); err != nil {
		return agenda, err
	}
	// The server adds a day at each end, since it does not know this computer's zone.
	agenda.Events = slices.DeleteFunc(agenda.Events, func(event calendar.CalendarEvent) bool {
		starts, ends := daysOf(event)
		return starts.After(last.Time) || ends.Before(first.Time)
	})
	me, err := client.Get[api.Me](ctx, s.api.In("me"))
	if err != nil {
		return agenda, err
	}
	due := s.api.In("cards").With("assignee_id", me.ID).With("due_from", first.String()).With("due_by", last.String()).With("sort", "due_on")
	agenda.DueCards, err = client.All[board.CardSummary](ctx, due)
	return agenda, err
}

// daysOf returns an event's first and last day. Its end is not part of it.
func daysOf(event calendar.CalendarEvent) (first, last day) {
	zone, lastMoment := time.Local, event.StartsAt
	if event.AllDay {
		zone = time.UTC
	}
	if event.EndsAt.After(event.StartsAt) {
		lastMoment = event.EndsAt.Add(-time.Nanosecond)
	}
	return dayOf(event.StartsAt.In(zone)), dayOf(lastMoment.In(zone))
}

type agendaLine struct{ day, when, what string }

func (s *session) printAgenda(agenda wholeAgenda) {
	lines := slices.Concat(
		db.Map(agenda.Events, eventLine),
		db.Map(agenda.DueCards, func(card board.CardSummary) agendaLine { return agendaLine{db.Text(card.DueOn), "due", card.Heading()} }),
		db.Map(agenda.DaysWithNotes, func(noted string) agendaLine { return agendaLine{noted, "-", "Daily note"} }),
	)
	slices.SortStableFunc(lines, func(a, b agendaLine) int { return cmp.Compare(a.day, b.day) })
	if len(lines) == 0 {
		s.notes.Line("Nothing on those days.")
	} else {
		s.out.Table([]string{"DAY", "WHEN", "WHAT"}, db.Map(lines, func(line agendaLine) screen.Row { return screen.Row{line.day, line.when, line.what} }))
	}
	for _, feed := range agenda.Feeds {
		if feed.Problem != "" {
			s.notes.Line("%v: %v", feed.Name, feed.Problem)
		}
	}
}

func eventLine(event calendar.CalendarEvent) agendaLine {
	const clock = "15:04"
	first, last := daysOf(event)
	line := agendaLine{first.String(), "all day", event.Title}
	if !event.AllDay {
		line.when = event.StartsAt.Local().Format(clock) + "-" + event.EndsAt.Local().Format(clock)
	}
	if last.After(first.Time) {
		line.when += ", to " + last.String()
	}
	if event.Feed != "" {
		line.what += " (" + event.Feed + ")"
	}
	return line
}
