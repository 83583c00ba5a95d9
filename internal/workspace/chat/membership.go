package chat

import (
	"context"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/chat/store"
	"github.com/deskmate/deskmate/internal/workspace/people"
)

// A Participant is a member as those who share a channel know them, guests too.
type Participant struct {
	ID      string `json:"id"`
	Name    string `json:"name"`
	Handle  string `json:"handle"`
	IsAgent bool   `json:"is_agent"`
}

// ListParticipants returns the members of one of the actor's channels, by handle.
func ListParticipants(ctx context.Context, q db.Querier, actor access.Actor, id string, paging db.Paging) (db.List[Participant], error) {
	if _, err := Joined(ctx, q, actor, id); err != nil {
		return db.List[Participant]{}, err
	}
	rows, err := store.New(q).Participants(ctx, id)
	participants := db.Map(rows, func(row store.ParticipantsRow) Participant {
		return Participant{ID: row.ID, Name: row.Name, Handle: row.Handle, IsAgent: row.IsAgent}
	})
	return db.PageOfSorted(paging, participants, func(participant Participant) string { return participant.Handle }), err
}

// SetMembership puts a member in a channel or takes them out. Repeating it does
// nothing. Anyone may leave, or join a channel that they can find.
func SetMembership(ctx context.Context, tx *journal.Tx, actor access.Actor, id, memberID string, belongs bool) (ChannelSummary, error) {
	find := Joined
	if memberID == actor.Self.ID {
		find = findListed
	}
	channel, err := find(ctx, tx, actor, id)
	if err == nil && channel.Kind == Direct {
		err = errFixedDirect
	}
	if err == nil && memberID != actor.Self.ID {
		err = channel.requireMayMove(ctx, tx, actor, memberID, belongs)
	}
	if err != nil {
		return ChannelSummary{}, err
	}
	return channel, channel.seat(ctx, tx, actor, memberID, belongs, "channel.updated")
}

// RemoveGuests is the journal subscriber that takes a new guest out of all
// channels, so that someone must choose the one that they are to see.
func RemoveGuests(ctx context.Context, tx *journal.Tx, change journal.Change) error {
	event, ok := change.Detail.(people.MadeGuest)
	if !ok {
		return nil
	}
	rows, err := store.New(tx).ChannelsOfMember(ctx, change.SubjectID)
	for _, row := range rows {
		if err := summaryFrom(row).seat(ctx, tx, event.By, change.SubjectID, false, "channel.updated"); err != nil {
			return err
		}
	}
	return err
}

// requireMayMove lets those who could make a channel bring in a teammate. Bringing
// in a guest, or taking anyone out, is for those who manage it.
func (c ChannelSummary) requireMayMove(ctx context.Context, q db.Querier, actor access.Actor, memberID string, belongs bool) error {
	if !actor.Can(access.CreateChannels) || !actor.Sees(access.TeamScope) {
		return fault.Forbidden("Your role (%s) may not change who is in a channel.", actor.Self.Role)
	}
	member, err := access.LoadStanding(ctx, q, actor.WorkspaceID, memberID)
	switch {
	case err != nil || belongs && member.Sees(access.TeamScope):
		return err
	case belongs && member.Role != access.Guest:
		return errDeactivated(member)
	}
	if err := c.requireManager(actor); err != nil {
		return err
	}
	if belongs && len(member.ChannelIDs) > 0 && !member.Sees(c.Scope()) {
		return fault.Conflict("member_id", "%s is a guest, and is already in a channel. A guest can be in only one.", member.Name)
	}
	return nil
}

func errDeactivated(member access.Standing) error {
	return fault.Invalid("member_id", "%s has been deactivated.", member.Name)
}

// seat records a membership. A newcomer can read all that was said, but none of it
// is unread.
func (c ChannelSummary) seat(ctx context.Context, tx *journal.Tx, actor access.Actor, memberID string, belongs bool, what string) error {
	changed, err := access.SetChannelMembership(ctx, tx, c.ID, memberID, belongs)
	if err != nil || !changed {
		return err
	}
	if belongs {
		err = store.New(tx).AddReader(ctx, store.AddReaderParams{MemberID: memberID, ChannelID: c.ID, ReadNumber: c.lastNumber})
	} else {
		err = store.New(tx).RemoveReader(ctx, store.RemoveReaderParams{MemberID: memberID, ChannelID: c.ID})
	}
	if err != nil {
		return err
	}
	change := c.change(what, actor)
	change.RightsOf = memberID
	return tx.Append(ctx, change)
}
