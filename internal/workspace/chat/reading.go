package chat

import (
	"context"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/input"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/chat/store"
)

// A ReadState says how far a member has read in a channel. It is all zero for one
// that they have not joined. Replies in threads are not counted.
type ReadState struct {
	Muted      bool  `json:"muted"`
	ReadNumber int64 `json:"read_number" doc:"The number of the last message that was read"`
	LastNumber int64 `json:"last_number" doc:"The number of the newest message"`
	Unread     int64 `json:"unread" doc:"Messages after read_number that are not deleted"`
	Mentions   int64 `json:"mentions" doc:"Those of them in which someone else names you or, unless muted, @all"`
}

// ReadingChanges holds the fields to change.
type ReadingChanges struct {
	ReadUpTo   *int64 `json:"read_up_to,omitempty" minimum:"0" doc:"A message's number. The mark only moves forward, so a late request undoes nothing"`
	UnreadFrom *int64 `json:"unread_from,omitempty" minimum:"1" doc:"A message's number. The mark moves back to before it"`
	Muted      *bool  `json:"muted,omitempty"`
}

// ChannelRead is the Detail of a change to a member's mark or muting.
type ChannelRead struct {
	MemberID string
	Channel  Channel
}

// UpdateReading moves the actor's own mark in a channel, or mutes it.
func UpdateReading(ctx context.Context, tx *journal.Tx, actor access.Actor, id string, changes ReadingChanges) (Channel, error) {
	if _, err := Joined(ctx, tx, actor, id); err != nil {
		return Channel{}, err
	}
	channel, err := GetChannel(ctx, tx, actor, id)
	if err != nil {
		return Channel{}, err
	}
	mark := max(channel.ReadNumber, min(input.Or(changes.ReadUpTo, 0), channel.LastNumber))
	mark = min(mark, input.Or(changes.UnreadFrom, mark+1)-1)
	muted := input.Or(changes.Muted, channel.Muted)
	if mark == channel.ReadNumber && muted == channel.Muted {
		return channel, nil
	}
	if err := store.New(tx).SetMuted(ctx, store.SetMutedParams{MemberID: actor.Self.ID, ChannelID: id, Muted: muted}); err != nil {
		return Channel{}, err
	}
	if err := moveMark(ctx, tx, actor, id, mark); err != nil {
		return Channel{}, err
	}
	if channel, err = GetChannel(ctx, tx, actor, id); err != nil {
		return Channel{}, err
	}
	// It keeps the member's other tabs and devices in step.
	scope := access.Narrow(channel.Scope(), access.MemberScope(actor.Self.ID))
	detail := ChannelRead{MemberID: actor.Self.ID, Channel: channel}
	return channel, tx.Append(ctx, journal.Change{Type: "channel.read", SubjectID: id, Scope: scope, By: actor.Author(), Thing: channel, Detail: detail})
}

func moveMark(ctx context.Context, tx *journal.Tx, actor access.Actor, channelID string, number int64) error {
	return store.New(tx).SetReadNumber(ctx, store.SetReadNumberParams{MemberID: actor.Self.ID, ChannelID: channelID, ReadNumber: number})
}
