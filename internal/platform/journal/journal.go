// Package journal is the one way to write. Each write is a transaction that also
// appends its changes to the workspace's journal, in an order without gaps.
// Subscribers act on a change inside that transaction; live events follow the
// commit.
package journal

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/jonboulle/clockwork"

	"github.com/deskmate/deskmate/internal/platform/bus"
	"github.com/deskmate/deskmate/internal/platform/db"
)

// Instance stands in for a workspace id in writes that belong to none.
const Instance = ""

// maxGroup bounds how long the first write of a group waits for the last.
const maxGroup = 128

// ErrUnavailable reports a write that the database did not take, or did not
// confirm.
var ErrUnavailable = errors.New("the database is unavailable")

// A Subscriber acts on a change inside its transaction. An error undoes the write.
type Subscriber func(ctx context.Context, tx *Tx, change Change) error

// A Journal runs writes and feeds their changes to live readers.
type Journal struct {
	db          *db.DB
	bus         *bus.Bus
	clock       clockwork.Clock
	subscribers []Subscriber

	mu sync.Mutex
	// waiting has an entry for each workspace whose writer is at work.
	waiting map[string][]*write
	feeds   map[string]*feed
	// behind asks Follow to read what other nodes have written.
	behind chan struct{}
}

type write struct {
	caller context.Context
	work   func(context.Context, *Tx) error
	err    error
	done   chan struct{}
}

// New returns the journal of a database.
func New(database *db.DB, signals *bus.Bus, clock clockwork.Clock) *Journal {
	j := &Journal{
		db: database, bus: signals, clock: clock,
		waiting: map[string][]*write{}, feeds: map[string]*feed{}, behind: make(chan struct{}, 1),
	}
	signals.Listen(topicHead, j.noteHead)
	signals.Listen(topicPassing, j.passOn)
	return j
}

// Subscribe adds subscribers to all changes. Call it before the first write.
func (j *Journal) Subscribe(subscribers ...Subscriber) {
	j.subscribers = append(j.subscribers, subscribers...)
}

// Write runs work in a transaction and returns once that is durable, or undone.
// Writes to one workspace run one after another, so work must be quick, and
// must not call Write. Those that wait at the same time share one commit; work
// gets the writer's context, so that a caller who leaves harms no other.
func (j *Journal) Write(ctx context.Context, workspaceID string, work func(context.Context, *Tx) error) error {
	mine := &write{caller: ctx, work: work, done: make(chan struct{})}
	j.mu.Lock()
	queue, atWork := j.waiting[workspaceID]
	j.waiting[workspaceID] = append(queue, mine)
	j.mu.Unlock()
	if !atWork {
		go j.drain(context.Background(), workspaceID)
	}
	<-mine.done
	return mine.err
}

// Result is Write for work that returns a value.
func Result[T any](ctx context.Context, j *Journal, workspaceID string, work func(context.Context, *Tx) (T, error)) (T, error) {
	var result T
	err := j.Write(ctx, workspaceID, func(ctx context.Context, tx *Tx) (err error) {
		result, err = work(ctx, tx)
		return err
	})
	return result, err
}

func (j *Journal) drain(ctx context.Context, workspaceID string) {
	for group := j.nextGroup(workspaceID); len(group) > 0; group = j.nextGroup(workspaceID) {
		err := j.commit(ctx, workspaceID, group)
		for _, w := range group {
			if err != nil {
				w.err = fmt.Errorf("%w: %w", ErrUnavailable, err)
			}
			close(w.done)
		}
	}
}

func (j *Journal) nextGroup(workspaceID string) []*write {
	j.mu.Lock()
	defer j.mu.Unlock()
	queue := j.waiting[workspaceID]
	if len(queue) == 0 {
		delete(j.waiting, workspaceID)
		return nil
	}
	size := min(len(queue), maxGroup)
	j.waiting[workspaceID] = slices.Clone(queue[size:])
	return queue[:size]
}

func (j *Journal) commit(ctx context.Context, workspaceID string, group []*write) error {
	tx := &Tx{WorkspaceID: workspaceID, journal: j}
	err := j.db.Transact(ctx, func(q db.Querier) error {
		tx.Querier = q
		if err := tx.lock(ctx); err != nil {
			return err
		}
		for _, w := range group {
			if w.err = w.caller.Err(); w.err != nil {
				continue
			}
			tx.now = j.clock.Now().UnixMilli()
			w.err = tx.Try(ctx, func() error { return w.work(ctx, tx) })
			if tx.broken != nil {
				return tx.broken
			}
		}
		return tx.save(ctx)
	})
	if err != nil {
		return err
	}
	j.announce(workspaceID, tx.entries)
	for _, signal := range tx.signals {
		j.bus.Publish(signal)
	}
	return nil
}
