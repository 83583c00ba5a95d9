package files

import (
	"context"
	"errors"
	"time"

	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/files/store"
)

// unattachedLife lets a draft with files in it wait over a weekend.
const unattachedLife = 7 * 24 * time.Hour

// Prune deletes the uploads that were never attached.
func (s *Storage) Prune(ctx context.Context) error {
	abandoned, err := store.New(s.DB).Abandoned(ctx, s.Clock.Now().Add(-unattachedLife).UnixMilli())
	for _, upload := range abandoned {
		err := s.Journal.Write(ctx, upload.WorkspaceID, func(ctx context.Context, tx *journal.Tx) error {
			row, err := store.New(tx).File(ctx, store.FileParams(upload))
			if err != nil || row.ParentID != nil {
				return err
			}
			return remove(ctx, tx, row)
		})
		if err != nil && !db.NoRows(err) { // Another node may have got there first.
			return err
		}
	}
	return err
}

// sweep deletes a blob before its row, so that a crash in between only repeats the
// work. One that cannot be deleted holds up no other.
func (s *Storage) sweep(ctx context.Context) error {
	due, failures := store.New(s.DB).DueBlobs(ctx, s.Clock.Now().UnixMilli())
	for _, loose := range due {
		err := s.Blobs.Delete(ctx, blobKey(loose.WorkspaceID, loose.FileID))
		if err == nil {
			err = s.Journal.Write(ctx, loose.WorkspaceID, func(ctx context.Context, tx *journal.Tx) error {
				return store.New(tx).DeleteLooseBlob(ctx, loose.FileID)
			})
		}
		failures = errors.Join(failures, err)
	}
	return failures
}
