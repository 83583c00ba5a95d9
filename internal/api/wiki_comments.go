package api

import (
	"context"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/board"
	"github.com/deskmate/deskmate/internal/workspace/wiki"
)

type pageCommentInput struct {
	PageID string `path:"id"`
	ID     string `path:"comment_id"`
}

type pageCommentChange struct {
	PageID string `path:"id"`
	ID     string `path:"comment_id"`
	Body   CommentChanges
}

func (s *Server) pageCommentRoutes() {
	read(s, operation("GET /pages/{id}/comments", "List a page's comments"), func(ctx context.Context, actor access.Actor, in *pagePartsQuery) (db.List[wiki.PageComment], error) {
		return wiki.ListComments(ctx, s.DB, actor, in.ID, in.Paging)
	})
	writeThenRead(s, creating("POST /pages/{id}/comments", "Comment on a page"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *change[board.NewComment]) (string, error) {
		comment, err := wiki.AddComment(ctx, tx, actor, in.ID, in.Body)
		return comment.ID, err
	}, func(ctx context.Context, actor access.Actor, in *change[board.NewComment], id string) (wiki.PageComment, error) {
		return wiki.GetComment(ctx, s.DB, actor, in.ID, id)
	})
	write(s, operation("PATCH /pages/{id}/comments/{comment_id}", "Edit a comment on a page"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *pageCommentChange) (wiki.PageComment, error) {
		return wiki.EditComment(ctx, tx, actor, in.PageID, in.ID, in.Body.Body)
	})
	write(s, operation("DELETE /pages/{id}/comments/{comment_id}", "Delete a comment on a page"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *pageCommentInput) (wiki.PageComment, error) {
		return wiki.DeleteComment(ctx, tx, actor, in.PageID, in.ID)
	})
}
