package api

import (
	"context"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/files"
	"github.com/deskmate/deskmate/internal/workspace/files/cardfiles"
)

type cardFileInput struct {
	Ref string `path:"ref"`
	ID  string `path:"id"`
}

func (s *Server) cardFileRoutes() {
	read(s, operation("GET /cards/{ref}/files", "List a card's files"), func(ctx context.Context, actor access.Actor, in *timelineQuery) (db.List[files.File], error) {
		return cardfiles.List(ctx, s.DB, actor, in.Ref, in.Paging)
	})
	write(s, creating("POST /cards/{ref}/files", "Attach a file to a card"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *cardBody[cardfiles.NewCardFile]) (files.File, error) {
		return cardfiles.Add(ctx, tx, actor, in.Ref, in.Body)
	})
	write(s, operation("DELETE /cards/{ref}/files/{id}", "Delete a card's file"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *cardFileInput) (files.File, error) {
		return cardfiles.Remove(ctx, tx, actor, in.Ref, in.ID)
	})
}
