package chat

import (
	"cmp"
	"context"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/workspace/chat/store"
)

// A Channel is a channel or a direct message as one member sees it.
type Channel struct {
	ChannelSummary
	Joined      bool  `json:"joined"`
	MemberCount int64 `json:"member_count"`
	ReadState
}

// The counts visit only what was deleted, or mentions the reader, past their mark.
// SQLite takes the partial index for "deleted", and seeks in it for "deleted = TRUE".
const channelsWithCounts = `SELECT c.id, c.kind, c.name, c.topic, c.last_number, c.created_by_id, c.created_at, c.archived,
	r.member_id IS NOT NULL, coalesce(r.muted, FALSE), coalesce(r.read_number, 0),
	(SELECT count(*) FROM channel_readers o JOIN members p ON p.id = o.member_id WHERE o.channel_id = c.id AND NOT p.deactivated),
	(SELECT count(*) FROM messages m WHERE m.parent_id = c.id AND m.deleted AND m.deleted = TRUE AND m.number > r.read_number),
	(SELECT count(DISTINCT n.number) FROM message_mentions n
		WHERE n.channel_id = c.id AND n.member_id IN (r.member_id, CASE WHEN r.muted THEN r.member_id ELSE '' END)
		AND n.number > r.read_number AND n.author_id <> r.member_id)
	FROM channels c LEFT JOIN channel_readers r ON r.channel_id = c.id AND r.member_id = ?
	WHERE c.workspace_id = ?`

// ListChannels returns the actor's channels and direct messages, and the public
// channels that they could join, in order of name.
func ListChannels(ctx context.Context, q db.Querier, actor access.Actor, paging db.Paging) (db.List[Channel], error) {
	channels, err := channelsWhere(ctx, q, actor, "AND (c.kind = 'public' OR r.member_id IS NOT NULL)")
	return db.PageOfSorted(paging, channels, func(channel Channel) string { return channel.Name + " " + channel.ID }), err
}

// GetChannel returns one of the channels that ListChannels would.
func GetChannel(ctx context.Context, q db.Querier, actor access.Actor, id string) (Channel, error) {
	channels, err := channelsWhere(ctx, q, actor, "AND c.id = ?", id)
	if err != nil || len(channels) == 0 {
		return Channel{}, cmp.Or(err, errNoChannel)
	}
	return channels[0], nil
}

func channelsWhere(ctx context.Context, q db.Querier, actor access.Actor, condition string, args ...any) (channels []Channel, err error) {
	var row store.Channel
	var scanned Channel
	var deleted int64
	targets := []any{
		&row.ID, &row.Kind, &row.Name, &row.Topic, &row.LastNumber, &row.CreatedByID, &row.CreatedAt, &row.Archived,
		&scanned.Joined, &scanned.Muted, &scanned.ReadNumber, &scanned.MemberCount, &deleted, &scanned.Mentions,
	}
	err = new(db.Builder).Add(channelsWithCounts, actor.Self.ID, actor.WorkspaceID).Add(condition, args...).Each(ctx, q, targets, func() {
		channel := scanned
		channel.ChannelSummary = summaryFrom(row)
		if channel.Joined {
			channel.LastNumber, channel.Unread = row.LastNumber, row.LastNumber-channel.ReadNumber-deleted
		}
		if actor.Sees(channel.listingScope()) {
			channels = append(channels, channel)
		}
	})
	return channels, err
}
