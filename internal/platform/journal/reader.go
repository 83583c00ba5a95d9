package journal

import (
	"context"
	"errors"

	"github.com/deskmate/deskmate/internal/platform/bus"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/journal/store"
)

const passingBacklog = 256

// ErrExpired reports a cursor that the journal cannot go on from.
var ErrExpired = errors.New("the cursor has expired")

// A Reader follows one workspace's journal. It filters nothing.
type Reader struct {
	// Cursor is the seq of the last entry read. It starts at the newest; set it
	// back to resume.
	Cursor int64

	journal     *Journal
	workspaceID string
	feed        *feed
	openedAt    int64
	ready       chan struct{}
	passing     chan *bus.Signal
}

// Head returns the seq of a workspace's newest entry.
func Head(ctx context.Context, q db.Querier, workspaceID string) (int64, error) {
	return store.New(q).Head(ctx, workspaceID)
}

// Open returns a Reader, which must be closed.
func (j *Journal) Open(ctx context.Context, workspaceID string) (*Reader, error) {
	r := &Reader{journal: j, workspaceID: workspaceID, ready: make(chan struct{}, 1), passing: make(chan *bus.Signal, passingBacklog)}
	// Joining comes first, so that no commit falls between the head and the feed.
	r.join()
	head, err := Head(ctx, j.db, workspaceID)
	if err != nil {
		r.Close()
		return nil, err
	}
	r.feed.advance(head, nil)
	r.Cursor, r.openedAt = head, head
	return r, nil
}

// HasAfter reports whether a change of some type, or to a member's rights, has come after seq.
func (r *Reader) HasAfter(ctx context.Context, seq int64, changeType, memberID string) (bool, error) {
	return store.New(r.journal.db).HasAfter(ctx, store.HasAfterParams{
		WorkspaceID: r.workspaceID, Seq: seq, Type: changeType, MemberID: memberID, Everyone: Everyone,
	})
}

// Ready receives when Next may have more.
func (r *Reader) Ready() <-chan struct{} { return r.ready }

// Passing receives the events given to Pass.
func (r *Reader) Passing() <-chan *bus.Signal { return r.passing }

// Next returns some of the entries after the cursor, or none if the reader is up
// to date. On ErrExpired the cursor has moved to the newest entry.
func (r *Reader) Next(ctx context.Context) ([]*Entry, error) {
	entries, held := r.feed.after(r.Cursor)
	// What came before Open is read from the table, where erasing has reached it.
	if !held || r.Cursor < r.openedAt {
		var err error
		if entries, err = read(ctx, r.journal.db, r.workspaceID, r.Cursor); err != nil {
			return nil, err
		}
		if len(entries) == 0 || entries[0].Seq != r.Cursor+1 {
			if r.Cursor, err = Head(ctx, r.journal.db, r.workspaceID); err != nil {
				return nil, err
			}
			return nil, ErrExpired
		}
	}
	r.Cursor += int64(len(entries))
	return entries, nil
}

func (r *Reader) join() {
	r.journal.mu.Lock()
	defer r.journal.mu.Unlock()
	if r.feed = r.journal.feeds[r.workspaceID]; r.feed == nil {
		r.feed = &feed{readers: map[*Reader]struct{}{}}
		r.journal.feeds[r.workspaceID] = r.feed
	}
	r.feed.mu.Lock()
	defer r.feed.mu.Unlock()
	r.feed.readers[r] = struct{}{}
}

// Close stops following.
func (r *Reader) Close() {
	r.journal.mu.Lock()
	defer r.journal.mu.Unlock()
	r.feed.mu.Lock()
	defer r.feed.mu.Unlock()
	if delete(r.feed.readers, r); len(r.feed.readers) == 0 {
		delete(r.journal.feeds, r.workspaceID)
	}
}
