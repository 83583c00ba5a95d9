package files

import (
	"context"

	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/files/store"
)

// FileRemoved is the Detail of a file's removal, and all that viewers are told of it.
type FileRemoved struct {
	ID       string  `json:"id"`
	ParentID *string `json:"parent_id"`
}

// Detach deletes one of a parent's files. The caller must have checked the right.
func Detach(ctx context.Context, tx *journal.Tx, parentID, fileID string) error {
	row, err := store.New(tx).File(ctx, store.FileParams{ID: fileID, WorkspaceID: tx.WorkspaceID})
	if db.NoRows(err) || err == nil && (row.ParentID == nil || *row.ParentID != parentID) {
		return errNoFile
	} else if err != nil {
		return err
	}
	return remove(ctx, tx, row)
}

// RemoveAll deletes a parent's files.
func RemoveAll(ctx context.Context, tx *journal.Tx, parentID string) error {
	rows, err := store.New(tx).FilesOf(ctx, &parentID)
	for _, row := range rows {
		if err := remove(ctx, tx, row); err != nil {
			return err
		}
	}
	return err
}

func remove(ctx context.Context, tx *journal.Tx, row store.File) error {
	if err := store.New(tx).DeleteFile(ctx, row.ID); err != nil {
		return err
	}
	if err := releaseBlob(ctx, tx, row.BlobID); err != nil {
		return err
	}
	tx.Erase(row.ID)
	removed := FileRemoved{ID: row.ID, ParentID: row.ParentID}
	return tx.Append(ctx, journal.Change{Type: "file.removed", SubjectID: row.ID, Scope: row.Scope, Thing: removed, Detail: removed})
}

// releaseBlob leaves a blob that no copy uses to the sweep, which sees it only if this write commits.
func releaseBlob(ctx context.Context, tx *journal.Tx, id string) error {
	if used, err := store.New(tx).IsBlobUsed(ctx, id); err != nil || used {
		return err
	}
	tx.Signal(topicLoose, "")
	return store.New(tx).InsertLooseBlob(ctx, store.InsertLooseBlobParams{FileID: id, WorkspaceID: tx.WorkspaceID})
}
