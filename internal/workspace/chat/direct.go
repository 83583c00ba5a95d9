package chat

import (
	"context"
	"slices"
	"strings"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/chat/store"
)

var (
	errFixedDirect = fault.Forbidden("A direct message has no name or topic, and its members cannot change.")
	errNoDirect    = fault.Forbidden("You may not send direct messages.")
)

// A NewDirectMessage names whom to talk to.
type NewDirectMessage struct {
	MemberID string `json:"member_id" doc:"Your own id gives you a place for notes"`
}

// OpenDirect returns the actor's direct message with a member, and makes it if
// there is none. Guests have none.
func OpenDirect(ctx context.Context, tx *journal.Tx, actor access.Actor, memberID string) (Channel, error) {
	if !actor.Sees(access.MemberScope(actor.Self.ID, memberID)) {
		return Channel{}, errNoDirect
	}
	channel, err := directWith(ctx, tx, actor, memberID)
	if err != nil {
		return Channel{}, err
	}
	return GetChannel(ctx, tx, actor, channel.ID)
}

// SendDirect writes to a person in their direct message with the actor. An agent can
// do so for a requester who could not read that conversation, and learns nothing of it.
func SendDirect(ctx context.Context, tx *journal.Tx, actor access.Actor, memberID, body string) (Message, error) {
	channel, err := directWith(ctx, tx, actor, memberID)
	if err != nil {
		return Message{}, err
	}
	return channel.send(ctx, tx, actor, NewMessage{Body: body})
}

func directWith(ctx context.Context, tx *journal.Tx, actor access.Actor, memberID string) (ChannelSummary, error) {
	if !actor.Sees(access.TeamScope) {
		return ChannelSummary{}, errNoDirect
	}
	if err := requireReachable(ctx, tx, memberID); err != nil {
		return ChannelSummary{}, err
	}
	pair := strings.Join(slices.Sorted(slices.Values([]string{actor.Self.ID, memberID})), " ")
	known, err := store.New(tx).ChannelsNamed(ctx, store.ChannelsNamedParams{WorkspaceID: tx.WorkspaceID, Name: pair})
	if err != nil {
		return ChannelSummary{}, err
	}
	if len(known) > 0 {
		return summaryFrom(known[0]), nil
	}
	channel, err := insertChannel(ctx, tx, actor, Direct, pair, "")
	if err != nil {
		return ChannelSummary{}, err
	}
	for _, id := range channel.BetweenIDs {
		if err := store.New(tx).AddReader(ctx, store.AddReaderParams{MemberID: id, ChannelID: channel.ID}); err != nil {
			return ChannelSummary{}, err
		}
	}
	return channel, tx.Append(ctx, channel.change("channel.created", actor))
}

// requireReachable refuses to write to someone who would never see it.
func requireReachable(ctx context.Context, tx *journal.Tx, memberIDs ...string) error {
	for _, id := range memberIDs {
		member, err := access.LoadStanding(ctx, tx, tx.WorkspaceID, id)
		if err != nil {
			return err
		}
		if member.Role == access.Guest {
			return fault.Invalid("member_id", "%s is a guest, and guests have no direct messages.", member.Name)
		}
		if !member.Sees(access.TeamScope) {
			return errDeactivated(member)
		}
	}
	return nil
}
