package api

import (
	"context"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/inbox"
)

// ItemChanges marks an inbox item.
type ItemChanges struct {
	Read bool `json:"read"`
}

// A ReadMark names the newest item that its sender has seen.
type ReadMark struct {
	UpTo string `json:"up_to" doc:"An item's id. It and all before it are marked as read"`
}

type inboxQuery struct {
	Unread bool `query:"unread" doc:"List only what is unread"`
	db.Paging
}

func (s *Server) inboxRoutes() {
	read(s, operation("GET /inbox", "List your inbox"), func(ctx context.Context, actor access.Actor, in *inboxQuery) (inbox.Inbox, error) {
		return inbox.List(ctx, s.DB, actor, in.Unread, in.Paging)
	})
	write(s, operation("PATCH /inbox/{id}", "Mark an inbox item"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *change[ItemChanges]) (ItemChanges, error) {
		return in.Body, inbox.SetRead(ctx, tx, actor, in.ID, in.Body.Read)
	})
	write(s, operation("POST /inbox/read", "Mark the inbox as read"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *body[ReadMark]) (ReadMark, error) {
		return in.Body, inbox.ReadUpTo(ctx, tx, actor, in.Body.UpTo)
	})
	read(s, operation("GET /inbox/copies", "See whether you get e-mail"), func(ctx context.Context, actor access.Actor, _ *none) (inbox.Copies, error) {
		return inbox.GetCopies(ctx, s.DB, actor)
	})
	write(s, operation("PUT /inbox/copies", "Choose whether you get e-mail"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *body[inbox.Copies]) (inbox.Copies, error) {
		return inbox.SetCopies(ctx, tx, actor, in.Body)
	})
	read(s, operation("GET /cards/{ref}/watch", "See whether you watch a card"), func(ctx context.Context, actor access.Actor, in *cardInput) (inbox.Watch, error) {
		return inbox.GetWatch(ctx, s.DB, actor, in.Ref)
	})
	write(s, operation("PUT /cards/{ref}/watch", "Watch a card or stop"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *cardBody[inbox.Watch]) (inbox.Watch, error) {
		return inbox.SetWatch(ctx, tx, actor, in.Ref, in.Body)
	})
}
