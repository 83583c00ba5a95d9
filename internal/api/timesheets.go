package api

import (
	"context"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/timesheet"
)

type weekInput struct {
	ID   string `path:"id"`
	Week string `path:"week" doc:"Any day in it"`
}

type weekDecision struct {
	ID   string `path:"id"`
	Week string `path:"week" doc:"Any day in it"`
	Body timesheet.Decision
}

func (s *Server) timesheetRoutes() {
	read(s, operation("GET /cards/{ref}/time", "Get the time spent on a card"), func(ctx context.Context, actor access.Actor, in *cardInput) (timesheet.CardTime, error) {
		return timesheet.TimeOnCard(ctx, s.DB, actor, in.Ref)
	})
	write(s, creating("POST /cards/{ref}/time", "Track time"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *cardBody[timesheet.NewTimeEntry]) (timesheet.TimeEntry, error) {
		return timesheet.Track(ctx, tx, actor, in.Ref, in.Body)
	})
	write(s, operation("DELETE /time-entries/{id}", "Delete a time entry"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *withID) (timesheet.TimeEntry, error) {
		return timesheet.DeleteEntry(ctx, tx, actor, in.ID)
	})
	read(s, operation("GET /timesheets", "List timesheets to approve"), func(ctx context.Context, actor access.Actor, paging *db.Paging) (db.List[timesheet.Timesheet], error) {
		return timesheet.ListSubmitted(ctx, s.DB, actor, *paging)
	})
	read(s, operation("GET /members/{id}/timesheets/{week}", "Get a timesheet"), func(ctx context.Context, actor access.Actor, in *weekInput) (timesheet.Timesheet, error) {
		return timesheet.Get(ctx, s.DB, actor, in.ID, in.Week)
	})
	write(s, operation("POST /members/{id}/timesheets/{week}/submit", "Submit a timesheet"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *weekInput) (timesheet.Timesheet, error) {
		return timesheet.Submit(ctx, tx, actor, in.ID, in.Week)
	})
	write(s, operation("POST /members/{id}/timesheets/{week}/decide", "Approve or return a timesheet"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *weekDecision) (timesheet.Timesheet, error) {
		return timesheet.Decide(ctx, tx, actor, in.ID, in.Week, in.Body)
	})
}
