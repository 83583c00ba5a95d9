package api

import (
	"context"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/board"
)

type projectInput struct {
	Key string `path:"key"`
}

type projectBody[T any] struct {
	Key  string `path:"key"`
	Body T
}

type membershipInput struct {
	Key      string `path:"key"`
	MemberID string `path:"member_id"`
}

type columnInput struct {
	Key string `path:"key"`
	ID  string `path:"id" doc:"A column's id, name or category"`
}

type columnChange struct {
	Key  string `path:"key"`
	ID   string `path:"id" doc:"A column's id, name or category"`
	Body board.ColumnChanges
}

func (s *Server) projectRoutes() {
	s.planningRoutes()
	read(s, operation("GET /projects", "List projects"), func(ctx context.Context, actor access.Actor, paging *db.Paging) (db.List[board.Project], error) {
		return board.ListProjects(ctx, s.DB, actor, *paging)
	})
	write(s, creating("POST /projects", "Create a project"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *body[board.NewProject]) (board.Project, error) {
		return board.CreateProject(ctx, tx, actor, in.Body)
	})
	read(s, operation("GET /projects/{key}", "Get a project"), func(ctx context.Context, actor access.Actor, in *projectInput) (board.Project, error) {
		return board.GetProject(ctx, s.DB, actor, in.Key)
	})
	write(s, operation("PATCH /projects/{key}", "Change a project"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *projectBody[board.ProjectChanges]) (board.Project, error) {
		return board.UpdateProject(ctx, tx, actor, in.Key, in.Body)
	})
	write(s, operation("PUT /projects/{key}/members/{member_id}", "Add a project member"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *membershipInput) (board.Project, error) {
		return board.SetMembership(ctx, tx, actor, in.Key, in.MemberID, true)
	})
	write(s, operation("DELETE /projects/{key}/members/{member_id}", "Remove a project member"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *membershipInput) (board.Project, error) {
		return board.SetMembership(ctx, tx, actor, in.Key, in.MemberID, false)
	})
	write(s, creating("POST /projects/{key}/columns", "Add a column"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *projectBody[board.NewColumn]) (board.Project, error) {
		return board.AddColumn(ctx, tx, actor, in.Key, in.Body)
	})
	write(s, operation("PATCH /projects/{key}/columns/{id}", "Change a column"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *columnChange) (board.Project, error) {
		return board.UpdateColumn(ctx, tx, actor, in.Key, in.ID, in.Body)
	})
	write(s, operation("DELETE /projects/{key}/columns/{id}", "Delete a column"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *columnInput) (board.Project, error) {
		return board.DeleteColumn(ctx, tx, actor, in.Key, in.ID)
	})
}
