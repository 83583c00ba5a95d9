package chat

import (
	"cmp"
	"context"
	"encoding/json"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/journal"
)

// A TypingPlace says where in a channel someone is typing.
type TypingPlace struct {
	ThreadID string `json:"thread_id,omitempty" maxLength:"64"`
}

// ShowTyping tells those who are watching a channel that the actor is typing.
// Nothing is stored.
func ShowTyping(ctx context.Context, q db.Querier, live *journal.Journal, actor access.Actor, channelID string, place TypingPlace) error {
	channel, err := Joined(ctx, q, actor, channelID)
	if err = cmp.Or(err, channel.requireOpen()); err != nil {
		return err
	}
	event, err := json.Marshal(map[string]any{"type": "typing.started", "typing": map[string]any{
		"channel_id": channelID, "thread_id": db.Null(place.ThreadID), "member_id": actor.Self.ID, "name": actor.Self.Name,
	}})
	if err == nil {
		live.Pass(actor.WorkspaceID, channel.Scope(), event)
	}
	return err
}
