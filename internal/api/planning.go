package api

import (
	"context"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/board"
	"github.com/deskmate/deskmate/internal/workspace/report"
)

type projectListQuery struct {
	Key string `path:"key"`
	db.Paging
}

type projectPart struct {
	Key string `path:"key"`
	ID  string `path:"id"`
}

type sprintChange struct {
	Key  string `path:"key"`
	ID   string `path:"id"`
	Body board.SprintPlan
}

type reportQuery struct {
	Key   string `path:"key"`
	Weeks int    `query:"weeks" minimum:"1" maximum:"104" default:"12"`
}

func (s *Server) planningRoutes() {
	read(s, operation("GET /projects/{key}/labels", "List labels"), func(ctx context.Context, actor access.Actor, in *projectListQuery) (db.List[string], error) {
		return board.ListLabels(ctx, s.DB, actor, in.Key, in.Paging)
	})
	read(s, operation("GET /projects/{key}/sprints", "List sprints"), func(ctx context.Context, actor access.Actor, in *projectListQuery) (db.List[board.Sprint], error) {
		return board.ListSprints(ctx, s.DB, actor, in.Key, in.Paging)
	})
	write(s, creating("POST /projects/{key}/sprints", "Plan a sprint"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *projectBody[board.SprintPlan]) (board.Sprint, error) {
		return board.SaveSprint(ctx, tx, actor, in.Key, "", in.Body)
	})
	write(s, operation("PUT /projects/{key}/sprints/{id}", "Change a sprint"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *sprintChange) (board.Sprint, error) {
		return board.SaveSprint(ctx, tx, actor, in.Key, in.ID, in.Body)
	})
	write(s, operation("DELETE /projects/{key}/sprints/{id}", "Delete a sprint"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *projectPart) (board.Sprint, error) {
		return board.DeleteSprint(ctx, tx, actor, in.Key, in.ID)
	})
	read(s, operation("GET /projects/{key}/views", "List saved views"), func(ctx context.Context, actor access.Actor, in *projectListQuery) (db.List[board.View], error) {
		return board.ListViews(ctx, s.DB, actor, in.Key, in.Paging)
	})
	write(s, creating("POST /projects/{key}/views", "Save a view"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *projectBody[board.NewView]) (board.View, error) {
		return board.SaveView(ctx, tx, actor, in.Key, in.Body)
	})
	write(s, operation("DELETE /projects/{key}/views/{id}", "Delete a saved view"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *projectPart) (board.View, error) {
		return board.DeleteView(ctx, tx, actor, in.Key, in.ID)
	})
	read(s, operation("GET /projects/{key}/report", "Get a project's report"), func(ctx context.Context, actor access.Actor, in *reportQuery) (report.Report, error) {
		return report.Get(ctx, s.DB, actor, in.Key, in.Weeks, s.Clock.Now())
	})
}
