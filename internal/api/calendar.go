package api

import (
	"context"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/outside/icalendar"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/platform/netguard"
	"github.com/deskmate/deskmate/internal/workspace/calendar"
)

type dayInput struct {
	Day string `path:"day"`
}

type noteInput struct {
	Day  string `path:"day"`
	Body calendar.DailyNote
}

func (s *Server) calendarRoutes() {
	feeds := &calendar.Feeds{DB: s.DB, Journal: s.Journal, Secrets: s.Secrets, Clock: s.Clock, Client: netguard.Client(false)}
	read(s, operation("GET /calendar", "Get your calendar"), func(ctx context.Context, actor access.Actor, days *calendar.Days) (calendar.Agenda, error) {
		return feeds.Agenda(ctx, actor, *days)
	})
	write(s, creating("POST /calendar/events", "Add an event"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *body[icalendar.Occurrence]) (calendar.CalendarEvent, error) {
		return calendar.SaveEvent(ctx, tx, actor, "", in.Body)
	})
	write(s, operation("PUT /calendar/events/{id}", "Change an event"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *change[icalendar.Occurrence]) (calendar.CalendarEvent, error) {
		return calendar.SaveEvent(ctx, tx, actor, in.ID, in.Body)
	})
	write(s, operation("DELETE /calendar/events/{id}", "Delete an event"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *withID) (calendar.CalendarEvent, error) {
		return calendar.DeleteEvent(ctx, tx, actor, in.ID)
	})
	read(s, creating("POST /calendar/feeds", "Follow a calendar"), func(ctx context.Context, actor access.Actor, in *body[calendar.NewFeed]) (calendar.Feed, error) {
		return feeds.Follow(ctx, actor, in.Body)
	})
	write(s, operation("DELETE /calendar/feeds/{id}", "Stop following a calendar"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *withID) (calendar.Feed, error) {
		return calendar.Unfollow(ctx, tx, actor, in.ID)
	})
	read(s, operation("GET /calendar/notes/{day}", "Get a daily note"), func(ctx context.Context, actor access.Actor, in *dayInput) (calendar.DailyNote, error) {
		return calendar.GetNote(ctx, s.DB, actor, in.Day)
	})
	write(s, operation("PUT /calendar/notes/{day}", "Save a daily note"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *noteInput) (calendar.DailyNote, error) {
		return calendar.SaveNote(ctx, tx, actor, in.Day, in.Body)
	})
}
