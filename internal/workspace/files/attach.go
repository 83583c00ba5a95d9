package files

import (
	"context"
	"slices"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/files/store"
)

// A Parent is a card, message or page that holds files.
type Parent struct {
	ID    string
	Scope string
	// Path opens it in the web app, below the workspace, as "cards/ORB-4" does.
	Path string
	// Label says where it is, as "ORB-4" or "#launch" does.
	Label string
}

// A FileEvent is the Detail of a change to an attached file.
type FileEvent struct {
	File   File
	Parent Parent
	// Text is empty until it has been extracted.
	Text string
}

// Attach gives a parent the actor's own unattached uploads, which take its scope.
// The caller must have checked that the actor may add to the parent.
func Attach(ctx context.Context, tx *journal.Tx, actor access.Actor, parent Parent, fileIDs []string) ([]File, error) {
	attached := []File{}
	for _, id := range fileIDs {
		if slices.ContainsFunc(attached, func(file File) bool { return file.ID == id }) {
			continue
		}
		row, err := store.New(tx).File(ctx, store.FileParams{ID: id, WorkspaceID: tx.WorkspaceID})
		if db.NoRows(err) || err == nil && (row.UploaderID != actor.Self.ID || row.ParentID != nil || !actor.Sees(row.Scope)) {
			return nil, fault.Invalid("file_ids", "The file %.40q is not an upload of yours that is waiting to be attached. Upload it again.", id)
		} else if err != nil {
			return nil, err
		}
		row.ParentID, row.Scope, row.ParentPath, row.ParentLabel = &parent.ID, parent.Scope, parent.Path, parent.Label
		row.AttachedSeq = tx.NextSeq()
		if err := place(ctx, tx, "file.attached", row, actor.Author()); err != nil {
			return nil, err
		}
		attached = append(attached, fileFrom(row))
	}
	return attached, nil
}

// Rescope changes who sees a parent's files.
func Rescope(ctx context.Context, tx *journal.Tx, parentID, scope string) error {
	return updateAll(ctx, tx, parentID, func(row *store.File) { row.Scope = scope })
}

// Relabel follows a parent's change of name.
func Relabel(ctx context.Context, tx *journal.Tx, parentID, label string) error {
	return updateAll(ctx, tx, parentID, func(row *store.File) { row.ParentLabel = label })
}

func updateAll(ctx context.Context, tx *journal.Tx, parentID string, edit func(*store.File)) error {
	rows, err := store.New(tx).FilesOf(ctx, &parentID)
	for _, before := range rows {
		row := before
		if edit(&row); row == before {
			continue
		}
		if err := place(ctx, tx, "file.updated", row, journal.Author{}); err != nil {
			return err
		}
	}
	return err
}

func place(ctx context.Context, tx *journal.Tx, what string, row store.File, by journal.Author) error {
	err := store.New(tx).Place(ctx, store.PlaceParams{
		ID: row.ID, ParentID: row.ParentID, Scope: row.Scope, ParentPath: row.ParentPath, ParentLabel: row.ParentLabel, AttachedSeq: row.AttachedSeq,
	})
	if err != nil {
		return err
	}
	return announce(ctx, tx, what, row, by)
}

func announce(ctx context.Context, tx *journal.Tx, what string, row store.File, by journal.Author) error {
	change := journal.Change{Type: what, SubjectID: row.ID, Scope: row.Scope, By: by, Thing: fileFrom(row), Erasable: true}
	if row.ParentID != nil {
		text, err := store.New(tx).Text(ctx, row.ID)
		if err != nil {
			return err
		}
		parent := Parent{ID: *row.ParentID, Scope: row.Scope, Path: row.ParentPath, Label: row.ParentLabel}
		change.Detail = FileEvent{File: fileFrom(row), Parent: parent, Text: text.Body}
	}
	return tx.Append(ctx, change)
}
