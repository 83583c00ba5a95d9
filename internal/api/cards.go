package api

import (
	"context"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/board"
)

type cardsQuery struct {
	Key    string `path:"key"`
	Column string `query:"column" doc:"A column's id, name or category"`
	board.CardFilter
	db.Paging
}

type findQuery struct {
	board.CardQuery
	db.Paging
}

type cardInput struct {
	Ref string `path:"ref"`
}

type cardBody[T any] struct {
	Ref  string `path:"ref"`
	Body T
}

type timelineQuery struct {
	Ref string `path:"ref"`
	db.Paging
}

func (s *Server) cardRoutes() {
	s.timesheetRoutes()
	s.cardReactionRoutes()
	read(s, operation("GET /cards", "Find cards across projects"), func(ctx context.Context, actor access.Actor, in *findQuery) (board.CardList, error) {
		return board.FindCards(ctx, s.DB, actor, in.CardQuery, in.Paging)
	})
	write(s, operation("PATCH /cards", "Change several cards"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *body[board.BulkEdit]) (db.List[board.CardSummary], error) {
		return board.UpdateCards(ctx, tx, actor, in.Body)
	})
	write(s, operation("POST /cards/{ref}/transfer", "Move a card to another project"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *cardBody[board.Transfer]) (board.Card, error) {
		return board.TransferCard(ctx, tx, actor, in.Ref, in.Body)
	})
	read(s, operation("GET /projects/{key}/cards", "List cards"), func(ctx context.Context, actor access.Actor, in *cardsQuery) (board.CardList, error) {
		return board.ListCards(ctx, s.DB, actor, in.Key, in.Column, in.CardFilter, in.Paging)
	})
	write(s, creating("POST /projects/{key}/cards", "Create a card"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *projectBody[board.NewCard]) (board.Card, error) {
		return board.CreateCard(ctx, tx, actor, in.Key, in.Body)
	})
	read(s, operation("GET /cards/{ref}", "Get a card"), func(ctx context.Context, actor access.Actor, in *cardInput) (board.Card, error) {
		return board.GetCard(ctx, s.DB, actor, in.Ref)
	})
	write(s, operation("PATCH /cards/{ref}", "Change a card"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *cardBody[board.CardChanges]) (board.Card, error) {
		return board.UpdateCard(ctx, tx, actor, in.Ref, in.Body)
	})
	read(s, operation("GET /cards/{ref}/activity", "List a card's activity"), func(ctx context.Context, actor access.Actor, in *timelineQuery) (db.List[board.Activity], error) {
		return board.ListActivity(ctx, s.DB, actor, in.Ref, in.Paging)
	})
}
