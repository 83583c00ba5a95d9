package search

import (
	"context"

	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/chat"
)

// IndexChat is the journal subscriber that makes messages findable.
func IndexChat(ctx context.Context, tx *journal.Tx, change journal.Change) error {
	switch event := change.Detail.(type) {
	case chat.MessageEvent:
		return Put(ctx, tx, Document{
			Kind: "message", SubjectID: event.Message.ID, ParentID: event.Channel.ID, Scope: change.Scope,
			Path: event.Message.Path(), Label: event.Channel.Label(), Body: event.Message.Body,
		})
	case chat.MessageDeleted:
		return Remove(ctx, tx, change.SubjectID)
	}
	return nil
}
