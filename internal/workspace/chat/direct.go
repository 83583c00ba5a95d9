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

var errFixedDirect = fault.Forbidden("A direct message has no name or topic, and its members cannot change.")

// A NewDirectMessage names whom to talk to.
type NewDirectMessage struct {
	MemberID string `json:"member_id" doc:"Your own id gives you a place for notes"`
}

// OpenDirect returns the actor's direct message with a member, and makes it if
// there is none. Guests have none.
func OpenDirect(ctx context.Context, tx *journal.Tx, actor access.Actor, memberID string) (Channel, error) {
	// An agent's requester could not read its direct message with someone else.
	if !actor.Sees(access.TeamScope) || !actor.Sees(access.MemberScope(actor.Self.ID, memberID)) {
		return Channel{}, fault.Forbidden("You may not send direct messages.")
	}
	if err := requireReachable(ctx, tx, memberID); err != nil {
		return Channel{}, err
	}
	pair := strings.Join(slices.Sorted(slices.Values([]string{actor.Self.ID, memberID})), " ")
	known, err := store.New(tx).ChannelsNamed(ctx, store.ChannelsNamedParams{WorkspaceID: tx.WorkspaceID, Name: pair})
	if err != nil {
		return Channel{}, err
	}
	if len(known) > 0 {
		return GetChannel(ctx, tx, actor, known[0].ID)
	}
	channel, err := insertChannel(ctx, tx, actor, Direct, pair, "")
	if err != nil {
		return Channel{}, err
	}
	for _, id := range channel.BetweenIDs {
		if err := store.New(tx).AddReader(ctx, store.AddReaderParams{MemberID: id, ChannelID: channel.ID}); err != nil {
			return Channel{}, err
		}
	}
	if err := tx.Append(ctx, channel.change("channel.created", actor)); err != nil {
		return Channel{}, err
	}
	return GetChannel(ctx, tx, actor, channel.ID)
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
