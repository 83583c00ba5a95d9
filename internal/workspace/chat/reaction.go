package chat

import (
	"context"
	"regexp"
	"slices"
	"unicode/utf8"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/chat/store"
)

// maxReactions is how many different emoji one message can have.
const maxReactions = 30

// A keycap, or a picture followed by what joins and modifies pictures. The ranges
// take in the blocks that Unicode keeps for emoji to come.
var emojiPattern = regexp.MustCompile(`^([#*0-9]\x{FE0F}?\x{20E3}|` +
	`[\p{So}\x{203C}\x{2049}\x{2139}\x{2194}\x{1F000}-\x{1FAFF}][\p{So}\x{2194}\x{200D}\x{FE0F}\x{1F000}-\x{1FAFF}\x{E0020}-\x{E007F}]{0,11})$`)

// A Reaction is an emoji and those who gave it, in the order that they did.
type Reaction struct {
	Emoji     string   `json:"emoji"`
	MemberIDs []string `json:"member_ids"`
}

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
	if !utf8.ValidString(emoji) || !emojiPattern.MatchString(emoji) {
		return Message{}, fault.Invalid("emoji", "A reaction is one emoji.")
	}
	var changed int64
	if given {
		changed, err = store.New(tx).AddReaction(ctx, store.AddReactionParams{MessageID: id, Emoji: emoji, MemberID: actor.Self.ID, Seq: tx.NextSeq()})
	} else {
		changed, err = store.New(tx).RemoveReaction(ctx, store.RemoveReactionParams{MessageID: id, Emoji: emoji, MemberID: actor.Self.ID})
	}
	if err != nil || changed == 0 {
		return message, err
	}
	reactions, err := reactionsTo(ctx, tx, id)
	if err != nil {
		return Message{}, err
	}
	if message.Reactions = append([]Reaction{}, reactions[id]...); len(message.Reactions) > maxReactions {
		return Message{}, fault.Conflict("emoji", "A message can have %d different reactions.", maxReactions)
	}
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
		index := slices.IndexFunc(reactions[id], func(reaction Reaction) bool { return reaction.Emoji == emoji })
		if index < 0 {
			index, reactions[id] = len(reactions[id]), append(reactions[id], Reaction{Emoji: emoji})
		}
		reactions[id][index].MemberIDs = append(reactions[id][index].MemberIDs, memberID)
	})
}
