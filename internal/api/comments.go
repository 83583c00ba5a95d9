package api

import (
	"context"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/board"
)

// CommentChanges holds a comment's new text.
type CommentChanges struct {
	Body string `json:"body"`
}

type commentInput struct {
	Ref string `path:"ref"`
	ID  string `path:"id"`
}

type commentChange struct {
	Ref  string `path:"ref"`
	ID   string `path:"id"`
	Body CommentChanges
}

func (s *Server) commentRoutes() {
	read(s, operation("GET /cards/{ref}/comments", "List comments"), func(ctx context.Context, actor access.Actor, in *timelineQuery) (db.List[board.Comment], error) {
		return board.ListComments(ctx, s.DB, actor, in.Ref, in.Paging)
	})
	write(s, creating("POST /cards/{ref}/comments", "Add a comment"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *cardBody[board.NewComment]) (board.Comment, error) {
		return board.AddComment(ctx, tx, actor, in.Ref, in.Body)
	})
	write(s, operation("PATCH /cards/{ref}/comments/{id}", "Edit a comment"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *commentChange) (board.Comment, error) {
		return board.EditComment(ctx, tx, actor, in.Ref, in.ID, in.Body.Body)
	})
	write(s, operation("DELETE /cards/{ref}/comments/{id}", "Delete a comment"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *commentInput) (board.Comment, error) {
		return board.DeleteComment(ctx, tx, actor, in.Ref, in.ID)
	})
}
