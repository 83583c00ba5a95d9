package search

import (
	"context"
	"log/slog"
	"time"

	"github.com/deskmate/deskmate/internal/platform/bus"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/search/store"
)

const (
	// A batch is one write, so both bounds keep other writes from waiting long.
	batchDocuments = 128
	batchBytes     = 1 << 20
	// gatherTime lets a burst of changes share a batch, and so a commit.
	gatherTime = 50 * time.Millisecond
	// retryTime is the wait after a failure.
	retryTime = 5 * time.Second
)

// An Indexer keeps the index up to date. Every node runs one.
type Indexer struct {
	db      *db.DB
	journal *journal.Journal
	wake    chan struct{}
}

type prepared struct {
	store.SearchDocument
	terms string
}

// NewIndexer returns an Indexer; Serve runs it.
func NewIndexer(database *db.DB, changes *journal.Journal, signals *bus.Bus) *Indexer {
	x := &Indexer{db: database, journal: changes, wake: make(chan struct{}, 1)}
	signals.Listen(topicStale, func(bus.Signal) { bus.Nudge(x.wake) })
	return x
}

// Serve indexes until ctx ends. Its pauses only shape load, so they go by the
// real clock.
func (x *Indexer) Serve(ctx context.Context, log *slog.Logger) {
	for ctx.Err() == nil {
		pause := gatherTime
		if err := x.catchUp(ctx); err != nil && ctx.Err() == nil {
			log.Error("cannot index", "error", err)
			pause = retryTime
			bus.Nudge(x.wake)
		}
		select {
		case <-time.After(pause):
		case <-ctx.Done():
		}
		select {
		case <-x.wake:
		case <-ctx.Done():
		}
	}
}

func (x *Indexer) catchUp(ctx context.Context) error {
	workspaceIDs, err := store.New(x.db).StaleWorkspaces(ctx)
	for _, workspaceID := range workspaceIDs {
		for more := true; more; {
			if more, err = x.indexBatch(ctx, workspaceID); err != nil {
				return err
			}
		}
	}
	return err
}

func (x *Indexer) indexBatch(ctx context.Context, workspaceID string) (more bool, err error) {
	ids, err := store.New(x.db).Stale(ctx, store.StaleParams{WorkspaceID: workspaceID, MaxRows: batchDocuments})
	if err != nil || len(ids) == 0 {
		return false, err
	}
	var batch []prepared
	size := 0
	for _, id := range ids {
		document, err := store.New(x.db).Document(ctx, id)
		if db.NoRows(err) { // Another node got there first.
			continue
		} else if err != nil {
			return false, err
		}
		batch = append(batch, prepared{SearchDocument: document, terms: termsOf(document)})
		if size += len(document.Body); size > batchBytes {
			break
		}
	}
	more = len(ids) == batchDocuments || size > batchBytes
	return more, x.journal.Write(ctx, workspaceID, func(ctx context.Context, tx *journal.Tx) error {
		for _, document := range batch {
			if err := x.store(ctx, tx, document); err != nil {
				return err
			}
		}
		return nil
	})
}

func (x *Indexer) store(ctx context.Context, tx *journal.Tx, document prepared) error {
	staleAt, err := store.New(tx).StaleAt(ctx, document.SubjectID)
	if db.NoRows(err) || err == nil && (staleAt == 0 || staleAt != document.StaleAt) {
		return nil // It has been indexed, or has changed again, since it was read.
	}
	ix := indexOf(x.db)
	if err == nil && document.Entry > 0 {
		_, err = tx.ExecContext(ctx, ix.remove, document.Entry)
	}
	if err != nil {
		return err
	}
	if document.Deleted {
		return store.New(tx).Delete(ctx, document.SubjectID)
	}
	entry, err := ix.add(ctx, tx, document.terms)
	if err != nil {
		return err
	}
	return store.New(tx).SetEntry(ctx, store.SetEntryParams{SubjectID: document.SubjectID, Entry: entry})
}
