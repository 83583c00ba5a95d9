package api

import (
	"context"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/agents/run"
	"github.com/deskmate/deskmate/internal/agents/wake"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/journal"
)

// A NewRun says what an agent is to do.
type NewRun struct {
	Goal string `json:"goal"`
}

type runsQuery struct {
	run.Filter
	db.Paging
}

type transcriptQuery struct {
	ID        string `path:"id"`
	AfterStep int64  `query:"after_step" doc:"Leave out the steps up to this number"`
}

type receiptsQuery struct {
	SubjectID string `query:"subject_id" required:"true" doc:"The id of a comment, message or card"`
}

type actionsQuery struct {
	RunIDs []string `query:"run_ids" maxItems:"200"`
}

func (s *Server) runRoutes() {
	s.approvalRoutes()
	read(s, operation("GET /runs", "List runs"), func(ctx context.Context, actor access.Actor, in *runsQuery) (db.List[run.Run], error) {
		return run.List(ctx, s.DB, actor, in.Filter, in.Paging)
	})
	read(s, operation("GET /runs/{id}", "Get a run"), func(ctx context.Context, actor access.Actor, in *transcriptQuery) (run.Transcript, error) {
		return run.Get(ctx, s.DB, actor, in.ID, in.AfterStep)
	})
	write(s, operation("POST /runs/{id}/cancel", "Stop a run"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *withID) (run.Run, error) {
		return run.Stop(ctx, tx, actor, in.ID)
	})
	write(s, creating("POST /agents/{id}/runs", "Start a run"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *change[NewRun]) (run.Run, error) {
		return s.Engine.Start(ctx, tx, actor, in.ID, in.Body.Goal)
	})
	read(s, operation("GET /cards/{ref}/runs", "List a card's runs"), func(ctx context.Context, actor access.Actor, in *timelineQuery) (db.List[run.RunBrief], error) {
		return run.ListOnCard(ctx, s.DB, actor, in.Ref, in.Paging)
	})
	write(s, operation("POST /runs/{id}/share", "Share a private answer"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *withID) (run.Run, error) {
		return run.Share(ctx, tx, actor, in.ID)
	})
	read(s, operation("GET /open-runs", "List the open runs in your places"), func(ctx context.Context, actor access.Actor, paging *db.Paging) (db.List[run.RunBrief], error) {
		return run.ListOpen(ctx, s.DB, actor, *paging)
	})
	read(s, operation("GET /run-actions", "List what some runs changed"), func(ctx context.Context, actor access.Actor, in *actionsQuery) (db.List[run.RunActions], error) {
		return run.ListActions(ctx, s.DB, actor, in.RunIDs)
	})
	read(s, operation("GET /receipts", "List your receipts from agents"), func(ctx context.Context, actor access.Actor, in *receiptsQuery) (db.List[run.Receipt], error) {
		return run.ListReceipts(ctx, s.DB, actor, in.SubjectID)
	})
	read(s, operation("POST /wake-preview", "See which agents a draft would wake"), func(ctx context.Context, actor access.Actor, in *body[wake.Draft]) (db.List[run.Receipt], error) {
		return wake.Preview(ctx, s.DB, s.Engine, actor, in.Body)
	})
	read(s, operation("GET /work", "List the cards being worked on"), func(ctx context.Context, actor access.Actor, paging *db.Paging) (db.List[run.Work], error) {
		return run.ListWork(ctx, s.DB, actor, *paging)
	})
}
