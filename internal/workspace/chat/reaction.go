package chat

import (
	"context"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/chat/store"
	"github.com/deskmate/deskmate/internal/workspace/reaction"
)

// A Reaction is an emoji and those who gave it.
type Reaction = reaction.Reaction

// A ReactionEvent is the Detail of a reaction that was given or taken back.
type ReactionEvent struct {
	Actor   access.Actor
	Channel ChannelSummary
	Message Message
	Emoji   string
	Given   bool
}

// SetReaction gives the actor's reaction to a message, or takes it back. Repeating
// it does nothing.
func SetReaction(ctx context.Context, tx *journal.Tx, actor access.Actor, channelID, id, emoji string, given bool) (Message, error) {
	channel, message, err := findStanding(ctx, tx, actor, channelID, id)
	if err != nil {
		return Message{}, err
	}
	if _, changed, err := reaction.Set(message.Reactions, emoji, actor.Self.ID, given); err != nil || !changed {
		return message, err
	}
	if given {
		_, err = store.New(tx).AddReaction(ctx, store.AddReactionParams{MessageID: id, Emoji: emoji, MemberID: actor.Self.ID, Seq: tx.NextSeq()})
	} else {
		_, err = store.New(tx).RemoveReaction(ctx, store.RemoveReactionParams{MessageID: id, Emoji: emoji, MemberID: actor.Self.ID})
	}
	if err != nil {
		return Message{}, err
	}
	// The rows decide the order, which shifts when the first to give an emoji takes it back.
	reactions, err := reactionsTo(ctx, tx, id)
	if err != nil {
		return Message{}, err
	}
	message.Reactions = append([]Reaction{}, reactions[id]...)
	if err := message.save(ctx, tx); err != nil {
		return Message{}, err
	}
	detail := ReactionEvent{Actor: actor, Channel: channel, Message: message, Emoji: emoji, Given: given}
	return message, tx.Append(ctx, message.change("message.updated", actor, channel, detail))
}

func reactionsTo(ctx context.Context, q db.Querier, messageIDs ...string) (map[string][]Reaction, error) {
	query := new(db.Builder).Add("SELECT message_id, emoji, member_id FROM message_reactions WHERE message_id").In(messageIDs).Add("ORDER BY seq")
	reactions := map[string][]Reaction{}
	var id, emoji, memberID string
	return reactions, query.Each(ctx, q, []any{&id, &emoji, &memberID}, func() {
		reactions[id] = reaction.Append(reactions[id], emoji, memberID)
	})
}
