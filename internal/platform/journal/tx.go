package journal

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"

	"github.com/deskmate/deskmate/internal/platform/bus"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/journal/store"
)

// rowsPerInsert saves PostgreSQL a round trip for each entry.
const rowsPerInsert = 16

// A Tx is an open write transaction that holds its workspace's lock.
type Tx struct {
	db.Querier
	WorkspaceID string

	journal *Journal
	now     int64
	// head is the last seq that was committed before this transaction.
	head    int64
	entries []*Entry
	erased  []string
	signals []bus.Signal
	// broken is set when a savepoint fails, after which nothing may commit.
	broken error
}

// Now is the time of this write, as it is stored.
func (tx *Tx) Now() int64 { return tx.now }

// NextSeq is the number that the next change will get.
func (tx *Tx) NextSeq() int64 { return tx.head + int64(len(tx.entries)) + 1 }

// Append records a change and lets the subscribers act on it. Call it after
// the rows are written.
func (tx *Tx) Append(ctx context.Context, change Change) error {
	change.Seq = tx.NextSeq()
	entry, err := newEntry(tx.WorkspaceID, tx.now, change)
	if err != nil {
		return err
	}
	tx.entries = append(tx.entries, entry)
	for _, subscriber := range tx.journal.subscribers {
		if err := subscriber(ctx, tx, change); err != nil {
			return err
		}
	}
	return nil
}

// Since returns the changes that this write has made, from a NextSeq of its own on.
func (tx *Tx) Since(seq int64) []*Entry { return tx.entries[seq-tx.head-1:] }

// Erase blanks the erasable changes to a subject, so that deleted text does not
// live on in the journal.
func (tx *Tx) Erase(subjectID string) { tx.erased = append(tx.erased, subjectID) }

// Signal publishes on the bus once the write has been committed.
func (tx *Tx) Signal(topic, data string) {
	if signal := (bus.Signal{Topic: topic, WorkspaceID: tx.WorkspaceID, Data: data}); !slices.Contains(tx.signals, signal) {
		tx.signals = append(tx.signals, signal)
	}
}

// Try runs work under a savepoint. If work fails or panics, all that it did is
// undone and the transaction goes on.
func (tx *Tx) Try(ctx context.Context, work func() error) (err error) {
	if tx.control(ctx, "SAVEPOINT attempt"); tx.broken != nil {
		return tx.broken
	}
	entries, erased, signals := len(tx.entries), len(tx.erased), len(tx.signals)
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic in a write: %v\n%s", cause, debug.Stack())
		}
		if err != nil {
			tx.entries, tx.erased, tx.signals = tx.entries[:entries], tx.erased[:erased], tx.signals[:signals]
			tx.control(ctx, "ROLLBACK TO attempt")
		}
		tx.control(ctx, "RELEASE attempt")
		if tx.broken != nil {
			tx.broken = errors.Join(tx.broken, err)
			err = tx.broken
		}
	}()
	return work()
}

func (tx *Tx) control(ctx context.Context, statement string) {
	if tx.broken == nil {
		_, tx.broken = tx.ExecContext(ctx, statement)
	}
}

func (tx *Tx) lock(ctx context.Context) (err error) {
	tx.head, err = store.New(tx).LockHead(ctx, tx.WorkspaceID)
	return err
}

func (tx *Tx) save(ctx context.Context) error {
	for entries := range slices.Chunk(tx.entries, rowsPerInsert) {
		if err := insert(ctx, tx, entries); err != nil {
			return err
		}
	}
	for _, subjectID := range tx.erased {
		if err := store.New(tx).Erase(ctx, subjectID); err != nil {
			return err
		}
	}
	if len(tx.entries) == 0 {
		return nil
	}
	return store.New(tx).SetHead(ctx, store.SetHeadParams{WorkspaceID: tx.WorkspaceID, Seq: tx.NextSeq() - 1})
}

func insert(ctx context.Context, q db.Querier, entries []*Entry) error {
	var query db.Builder
	query.Add(`INSERT INTO journal (workspace_id, seq, created_at, type, subject_id, scope,
		actor_id, requester_id, run_id, rights_of, erasable, diff, thing, replaced) VALUES`)
	for i, e := range entries {
		if i > 0 {
			query.Add(",")
		}
		query.Add("(?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", e.WorkspaceID, e.Seq, e.CreatedAt, e.Type, e.SubjectID,
			e.Scope, e.ActorID, e.RequesterID, e.RunID, e.RightsOf, e.Erasable, e.Diff, e.Thing, e.Replaced)
	}
	_, err := q.ExecContext(ctx, query.String(), query.Args...)
	return err
}
