package access

import (
	"context"

	"github.com/deskmate/deskmate/internal/access/store"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/journal"
)

// SetProjectMembership puts a member in a project or takes them out, and reports
// whether that changed anything. The caller checks the right and records it.
func SetProjectMembership(ctx context.Context, tx *journal.Tx, projectID, memberID string, belongs bool) (bool, error) {
	if belongs {
		added, err := store.New(tx).JoinProject(ctx, store.JoinProjectParams{ProjectID: projectID, MemberID: memberID})
		return added > 0, err
	}
	removed, err := store.New(tx).LeaveProject(ctx, store.LeaveProjectParams{ProjectID: projectID, MemberID: memberID})
	return removed > 0, err
}

// ProjectMemberIDs lists those who were put in a project.
func ProjectMemberIDs(ctx context.Context, q db.Querier, projectID string) ([]string, error) {
	return store.New(q).ProjectMemberIDs(ctx, projectID)
}

// SetChannelMembership is SetProjectMembership for a channel. A direct message has
// no members in this sense: its scope names its two people.
func SetChannelMembership(ctx context.Context, tx *journal.Tx, channelID, memberID string, belongs bool) (bool, error) {
	if belongs {
		added, err := store.New(tx).JoinChannel(ctx, store.JoinChannelParams{ChannelID: channelID, MemberID: memberID})
		return added > 0, err
	}
	removed, err := store.New(tx).LeaveChannel(ctx, store.LeaveChannelParams{ChannelID: channelID, MemberID: memberID})
	return removed > 0, err
}

// ChannelMemberIDs lists a channel's members.
func ChannelMemberIDs(ctx context.Context, q db.Querier, channelID string) ([]string, error) {
	return store.New(q).ChannelMemberIDs(ctx, channelID)
}
