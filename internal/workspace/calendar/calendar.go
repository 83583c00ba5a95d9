// Package calendar holds what is a person's own: their events, the feeds that
// they follow and their daily notes. Nobody else sees any of it.
package calendar

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/outside/icalendar"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/input"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/calendar/store"
)

const (
	maxTitle = 200
	maxDays  = 100
	day      = 24 * time.Hour
)

// A CalendarEvent is a person's own, or one occurrence from a feed.
type CalendarEvent struct {
	ID string `json:"id" doc:"Empty for one from a feed"`
	icalendar.Occurrence
	Feed string `json:"feed" doc:"The name of the feed that it is from, if any"`
}

// An Agenda is a stretch of a person's calendar.
type Agenda struct {
	Events        []CalendarEvent `json:"events" doc:"Earliest first, from a day before to a day after, to suit every zone"`
	DaysWithNotes []string        `json:"days_with_notes"`
	Feeds         []Feed          `json:"feeds"`
}

// Days is a stretch of days.
type Days struct {
	From string `query:"from" required:"true" doc:"A day such as 2027-03-14"`
	To   string `query:"to" required:"true" doc:"The last day"`
}

// Agenda returns the actor's calendar, after reading again any feed that is due.
func (f *Feeds) Agenda(ctx context.Context, actor access.Actor, days Days) (Agenda, error) {
	var form input.Form
	from, to := form.Day("from", days.From), form.Day("to", days.To)
	form.Require(!to.Before(from) && to.Sub(from) < maxDays*day, "to", "Ask for 1 to %d days.", maxDays)
	if form.Err() != nil {
		return Agenda{}, form.Err()
	}
	window := icalendar.Window{From: from.Add(-day), To: to.Add(2 * day)}
	own, err := store.New(f.DB).EventsBetween(ctx, store.EventsBetweenParams{MemberID: actor.Self.ID, Since: window.From.UnixMilli(), Until: window.To.UnixMilli()})
	if err != nil {
		return Agenda{}, err
	}
	feeds, err := f.current(ctx, actor)
	if err != nil {
		return Agenda{}, err
	}
	agenda := Agenda{Events: db.Map(own, eventFrom), Feeds: db.Map(feeds, feedFrom)}
	for _, feed := range feeds {
		agenda.Events = append(agenda.Events, eventsOf(feed, window)...)
	}
	slices.SortStableFunc(agenda.Events, func(a, b CalendarEvent) int { return a.StartsAt.Compare(b.StartsAt) })
	agenda.DaysWithNotes, err = store.New(f.DB).DaysWithNotes(ctx, store.DaysWithNotesParams{MemberID: actor.Self.ID, FirstDay: days.From, LastDay: days.To})
	return agenda, err
}

// SaveEvent changes one of the actor's events, or makes one if id is empty.
func SaveEvent(ctx context.Context, tx *journal.Tx, actor access.Actor, id string, wanted icalendar.Occurrence) (CalendarEvent, error) {
	if id != "" {
		if _, err := store.New(tx).Event(ctx, store.EventParams{MemberID: actor.Self.ID, ID: id}); err != nil {
			return CalendarEvent{}, db.Missing(err, "That event")
		}
	}
	var form input.Form
	row := store.CalendarEvent{
		ID: cmp.Or(id, db.NewID()), MemberID: actor.Self.ID, Title: form.Line("title", wanted.Title, maxTitle),
		AllDay: wanted.AllDay, StartsAt: wanted.StartsAt.UnixMilli(), EndsAt: wanted.EndsAt.UnixMilli(),
	}
	form.Day("starts_at", wanted.StartsAt.UTC().Format(time.DateOnly))
	form.Day("ends_at", wanted.EndsAt.UTC().Format(time.DateOnly))
	form.Require(row.StartsAt < row.EndsAt, "ends_at", "An event must end after it starts.")
	form.Require(!row.AllDay || row.StartsAt%day.Milliseconds() == 0 && row.EndsAt%day.Milliseconds() == 0, "starts_at",
		"An all-day event starts and ends at midnight in UTC.")
	if form.Err() != nil {
		return CalendarEvent{}, form.Err()
	}
	if err := store.New(tx).SaveEvent(ctx, store.SaveEventParams(row)); err != nil {
		return CalendarEvent{}, err
	}
	return eventFrom(row), announce(ctx, tx, actor)
}

// DeleteEvent deletes one of the actor's events.
func DeleteEvent(ctx context.Context, tx *journal.Tx, actor access.Actor, id string) (CalendarEvent, error) {
	row, err := store.New(tx).DeleteEvent(ctx, store.DeleteEventParams{MemberID: actor.Self.ID, ID: id})
	if err != nil {
		return CalendarEvent{}, db.Missing(err, "That event")
	}
	return eventFrom(row), announce(ctx, tx, actor)
}

func eventFrom(row store.CalendarEvent) CalendarEvent {
	return CalendarEvent{ID: row.ID, Occurrence: icalendar.Occurrence{Title: row.Title, AllDay: row.AllDay, StartsAt: db.Time(row.StartsAt), EndsAt: db.Time(row.EndsAt)}}
}

// announce tells the person's other tabs, and puts nothing private in the journal.
func announce(ctx context.Context, tx *journal.Tx, actor access.Actor) error {
	id := actor.Self.ID
	return tx.Append(ctx, journal.Change{Type: "calendar.updated", SubjectID: id, Scope: access.MemberScope(id), By: actor.Author(), Thing: map[string]string{"member_id": id}})
}
