package search

import (
	"context"

	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/files"
)

// IndexFiles is the journal subscriber that makes attached files findable.
func IndexFiles(ctx context.Context, tx *journal.Tx, change journal.Change) error {
	switch event := change.Detail.(type) {
	case files.FileEvent:
		parent := event.Parent
		return Put(ctx, tx, Document{
			Kind: "file", SubjectID: event.File.ID, ParentID: parent.ID, Scope: parent.Scope, Path: parent.Path, Label: parent.Label,
			Title: event.File.Name, Body: event.Text,
		})
	case files.FileRemoved:
		return Remove(ctx, tx, event.ID)
	}
	return nil
}
