package chat

import (
	"context"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/chat/store"
	"github.com/deskmate/deskmate/internal/workspace/files"
)

var deskmate = Participant{Name: "Deskmate"}

// A Notice is a message from Deskmate itself about an agent. It wakes and notifies nobody.
type Notice struct {
	ChannelID, ThreadID string
	AgentID, RunID      string
	Body                string
}

// PostNotice adds a notice to a channel. All who read the channel will see it.
func PostNotice(ctx context.Context, tx *journal.Tx, notice Notice) error {
	row, err := store.New(tx).Channel(ctx, store.ChannelParams{ID: notice.ChannelID, WorkspaceID: tx.WorkspaceID})
	if err != nil {
		return err
	}
	channel, nobody := summaryFrom(row), access.Actor{WorkspaceID: tx.WorkspaceID}
	message := Message{
		ID: db.NewID(), ChannelID: channel.ID, Version: 1, Body: notice.Body, Author: deskmate, RunID: db.Null(notice.RunID),
		CreatedAt: db.Time(tx.Now()), Reactions: []Reaction{}, Files: []files.File{},
	}
	if notice.ThreadID == "" {
		message.Number, err = store.New(tx).NextNumber(ctx, channel.ID)
	} else {
		err = message.placeInThread(ctx, tx, nobody, channel, notice.ThreadID)
	}
	if err != nil {
		return err
	}
	if err := message.insert(ctx, tx, notice.AgentID); err != nil {
		return err
	}
	return tx.Append(ctx, message.change("message.created", nobody, channel, nil))
}
