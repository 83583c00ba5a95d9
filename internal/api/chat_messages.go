package api

import (
	"context"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/board"
	"github.com/deskmate/deskmate/internal/workspace/chat"
)

type messagesQuery struct {
	ID string `path:"id"`
	chat.MessageQuery
}

type messageInput struct {
	ID        string `path:"id"`
	MessageID string `path:"message_id"`
}

type messageBody[T any] struct {
	ID        string `path:"id"`
	MessageID string `path:"message_id"`
	Body      T
}

type reactionInput struct {
	ID        string `path:"id"`
	MessageID string `path:"message_id"`
	Emoji     string `path:"emoji"`
}

func (s *Server) messageRoutes() {
	const message = "/channels/{id}/messages/{message_id}"
	read(s, operation("GET /channels/{id}/messages", "List messages"), func(ctx context.Context, actor access.Actor, in *messagesQuery) (chat.MessagePage, error) {
		return chat.ListMessages(ctx, s.DB, actor, in.ID, in.MessageQuery)
	})
	write(s, creating("POST /channels/{id}/messages", "Send a message"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *change[chat.NewMessage]) (chat.Message, error) {
		return chat.Send(ctx, tx, actor, in.ID, in.Body)
	})
	read(s, operation("GET "+message, "Get a message"), func(ctx context.Context, actor access.Actor, in *messageInput) (chat.Message, error) {
		return chat.GetMessage(ctx, s.DB, actor, in.ID, in.MessageID)
	})
	write(s, operation("PATCH "+message, "Edit a message"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *messageBody[chat.MessageChanges]) (chat.Message, error) {
		return chat.EditMessage(ctx, tx, actor, in.ID, in.MessageID, in.Body.Body)
	})
	write(s, operation("DELETE "+message, "Delete a message"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *messageInput) (chat.Message, error) {
		return chat.DeleteMessage(ctx, tx, actor, in.ID, in.MessageID)
	})
	write(s, operation("PUT "+message+"/reactions/{emoji}", "React to a message"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *reactionInput) (chat.Message, error) {
		return chat.SetReaction(ctx, tx, actor, in.ID, in.MessageID, in.Emoji, true)
	})
	write(s, operation("DELETE "+message+"/reactions/{emoji}", "Take back a reaction"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *reactionInput) (chat.Message, error) {
		return chat.SetReaction(ctx, tx, actor, in.ID, in.MessageID, in.Emoji, false)
	})
	write(s, creating("POST "+message+"/cards", "Make a card from a message"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *messageBody[chat.CardFromMessage]) (board.Card, error) {
		return chat.MakeCard(ctx, tx, actor, in.ID, in.MessageID, in.Body)
	})
}
