package api

import (
	"context"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/board"
)

type cardReactionInput struct {
	Ref   string `path:"ref"`
	Emoji string `path:"emoji"`
}

type commentReactionInput struct {
	Ref   string `path:"ref"`
	ID    string `path:"id"`
	Emoji string `path:"emoji"`
}

func (s *Server) cardReactionRoutes() {
	const onCard, onComment = "/cards/{ref}/reactions/{emoji}", "/cards/{ref}/comments/{id}/reactions/{emoji}"
	write(s, operation("PUT "+onCard, "React to a card"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *cardReactionInput) (board.CardReactions, error) {
		return board.SetCardReaction(ctx, tx, actor, in.Ref, in.Emoji, true)
	})
	write(s, operation("DELETE "+onCard, "Take back a reaction to a card"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *cardReactionInput) (board.CardReactions, error) {
		return board.SetCardReaction(ctx, tx, actor, in.Ref, in.Emoji, false)
	})
	write(s, operation("PUT "+onComment, "React to a comment"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *commentReactionInput) (board.CardReactions, error) {
		return board.SetCommentReaction(ctx, tx, actor, in.Ref, in.ID, in.Emoji, true)
	})
	write(s, operation("DELETE "+onComment, "Take back a reaction to a comment"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *commentReactionInput) (board.CardReactions, error) {
		return board.SetCommentReaction(ctx, tx, actor, in.Ref, in.ID, in.Emoji, false)
	})
}
