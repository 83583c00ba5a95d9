package api

import (
	"context"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/agents/run"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/journal"
)

func (s *Server) approvalRoutes() {
	read(s, operation("GET /approvals", "List pending approvals"), func(ctx context.Context, actor access.Actor, paging *db.Paging) (db.List[run.Approval], error) {
		return run.ListApprovals(ctx, s.DB, actor, *paging)
	})
	write(s, operation("POST /approvals/{id}/approve", "Approve a change"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *withID) (run.Approval, error) {
		return run.Approve(ctx, tx, actor, in.ID)
	})
	write(s, operation("POST /approvals/{id}/reject", "Reject a change, which ends its run"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *withID) (run.Approval, error) {
		return run.Reject(ctx, tx, actor, in.ID)
	})
	write(s, operation("POST /approvals/{id}/return", "Send a change back with guidance"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *change[run.SendBack]) (run.Approval, error) {
		return run.Return(ctx, tx, actor, in.ID, in.Body)
	})
	read(s, operation("GET /questions", "List agents' questions to you"), func(ctx context.Context, actor access.Actor, paging *db.Paging) (db.List[run.Question], error) {
		return run.ListQuestions(ctx, s.DB, actor, *paging)
	})
	write(s, operation("POST /questions/{id}/answer", "Answer a question"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *change[run.QuestionReply]) (run.Question, error) {
		return run.Answer(ctx, tx, actor, in.ID, in.Body)
	})
}
