package journal

import (
	"context"
	"time"

	"github.com/deskmate/deskmate/internal/platform/journal/store"
)

const (
	// Retention is how long entries are kept.
	Retention = 30 * 24 * time.Hour
	// pruneChunk keeps each deletion short, since it holds up the workspace.
	pruneChunk = 1000
)

// Prune deletes the entries that are past their retention.
func (j *Journal) Prune(ctx context.Context) error {
	workspaceIDs, err := store.New(j.db).Workspaces(ctx)
	if err != nil {
		return err
	}
	for _, workspaceID := range workspaceIDs {
		for deleted := int64(pruneChunk); deleted == pruneChunk; {
			deleted, err = Result(ctx, j, workspaceID, func(ctx context.Context, tx *Tx) (int64, error) {
				return store.New(tx).DeleteOldest(ctx, store.DeleteOldestParams{
					WorkspaceID: workspaceID, Before: tx.Now() - Retention.Milliseconds(), MaxRows: pruneChunk,
				})
			})
			if err != nil {
				return err
			}
		}
	}
	return nil
}
