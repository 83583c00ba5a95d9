package api

import (
	"context"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/chat"
)

type channelPaging struct {
	ID string `path:"id"`
	db.Paging
}

type channelMemberInput struct {
	ID       string `path:"id"`
	MemberID string `path:"member_id"`
}

func (s *Server) chatRoutes() {
	s.channelRoutes()
	s.messageRoutes()
}

func (s *Server) channelRoutes() {
	read(s, operation("GET /channels", "List channels"), func(ctx context.Context, actor access.Actor, in *db.Paging) (db.List[chat.Channel], error) {
		return chat.ListChannels(ctx, s.DB, actor, *in)
	})
	write(s, creating("POST /channels", "Create a channel"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *body[chat.NewChannel]) (chat.Channel, error) {
		return chat.CreateChannel(ctx, tx, actor, in.Body)
	})
	write(s, operation("POST /dms", "Open a direct message"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *body[chat.NewDirectMessage]) (chat.Channel, error) {
		return chat.OpenDirect(ctx, tx, actor, in.Body.MemberID)
	})
	read(s, operation("GET /channels/{id}", "Get a channel"), func(ctx context.Context, actor access.Actor, in *withID) (chat.Channel, error) {
		return chat.GetChannel(ctx, s.DB, actor, in.ID)
	})
	write(s, operation("PATCH /channels/{id}", "Change a channel"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *change[chat.ChannelChanges]) (chat.Channel, error) {
		return chat.UpdateChannel(ctx, tx, actor, in.ID, in.Body)
	})
	write(s, operation("PATCH /channels/{id}/reading", "Mark or mute a channel"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *change[chat.ReadingChanges]) (chat.Channel, error) {
		return chat.UpdateReading(ctx, tx, actor, in.ID, in.Body)
	})
	read(s, operation("GET /channels/{id}/members", "List a channel's members"), func(ctx context.Context, actor access.Actor, in *channelPaging) (db.List[chat.Participant], error) {
		return chat.ListParticipants(ctx, s.DB, actor, in.ID, in.Paging)
	})
	write(s, operation("PUT /channels/{id}/members/{member_id}", "Add a member to a channel"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *channelMemberInput) (chat.ChannelSummary, error) {
		return chat.SetMembership(ctx, tx, actor, in.ID, in.MemberID, true)
	})
	write(s, operation("DELETE /channels/{id}/members/{member_id}", "Remove a member from a channel"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *channelMemberInput) (chat.ChannelSummary, error) {
		return chat.SetMembership(ctx, tx, actor, in.ID, in.MemberID, false)
	})
	inWorkspace(s, operation("PUT /channels/{id}/typing", "Show that you are typing"), func(ctx context.Context, c *caller, in *change[chat.TypingPlace]) (*none, error) {
		return &none{}, chat.ShowTyping(ctx, s.DB, s.Journal, c.actor, in.ID, in.Body)
	})
}
