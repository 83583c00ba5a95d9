package chat

import (
	"cmp"
	"context"
	"strings"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/workspace/chat/store"
)

// Labels holds what channels are called now, by path. Search and the inbox look labels
// up as they are read, since rewriting them for each message would make a rename slow.
type Labels map[string]string

// CurrentLabels returns the labels of the actor's channels.
func CurrentLabels(ctx context.Context, q db.Querier, actor access.Actor) (Labels, error) {
	rows, err := store.New(q).ChannelsOfMember(ctx, actor.Self.ID)
	labels := Labels{}
	for _, row := range rows {
		labels["channels/"+row.ID] = summaryFrom(row).Label()
	}
	return labels, err
}

// At returns the label for a message's path, and the stored one for any other path.
func (l Labels) At(path, stored string) string {
	channel, _, _ := strings.Cut(path, "?")
	return cmp.Or(l[channel], stored)
}
