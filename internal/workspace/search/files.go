package search

import (
	"context"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/files"
	"github.com/deskmate/deskmate/internal/workspace/search/store"
	"github.com/deskmate/deskmate/internal/workspace/wiki"
)

// IndexFiles is the journal subscriber that makes attached files findable. It must
// come after the subscribers that index their parents.
func IndexFiles(ctx context.Context, tx *journal.Tx, change journal.Change) error {
	switch event := change.Detail.(type) {
	case files.FileEvent:
		return indexFile(ctx, tx, event)
	case files.FileRemoved:
		return Remove(ctx, tx, event.ID)
	case wiki.PageEvent:
		if event.After.Title != event.Before.Title {
			return files.Relabel(ctx, tx, event.After.ID, event.After.Title)
		}
	}
	return nil
}

// indexFile lets nobody find a file who cannot find its parent, as with a page in the trash.
func indexFile(ctx context.Context, tx *journal.Tx, event files.FileEvent) error {
	parent := event.Parent
	indexed, err := store.New(tx).Document(ctx, parent.ID)
	if err != nil && !db.NoRows(err) {
		return err
	}
	return Put(ctx, tx, Document{
		Kind: "file", SubjectID: event.File.ID, ParentID: parent.ID, Scope: access.Narrow(parent.Scope, indexed.Scope),
		Path: parent.Path, Label: parent.Label, Title: event.File.Name, Body: event.Text,
	})
}
