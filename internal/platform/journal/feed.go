package journal

import (
	"context"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/deskmate/deskmate/internal/platform/bus"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/journal/store"
)

const (
	topicHead    = "journal.head"
	topicPassing = "journal.passing"

	// batchSize is how many entries are read at once, and kept for live readers.
	batchSize = 256
	// repairInterval bounds how late an entry is when its signal was lost.
	repairInterval = 3 * time.Second
)

// A feed holds a workspace's newest entries while someone is reading it, so that
// readers who keep up cost no query.
type feed struct {
	// behind is set when another node says that it has written.
	behind atomic.Bool

	mu      sync.Mutex
	head    int64
	recent  []*Entry // They end at head, without gaps.
	readers map[*Reader]struct{}
}

// Pass shows an event to the workspace's live readers without recording it. It
// may be lost.
func (j *Journal) Pass(workspaceID, scope string, event []byte) {
	j.bus.Publish(bus.Signal{Topic: topicPassing, WorkspaceID: workspaceID, Scope: scope, Data: string(event)})
}

// Follow brings other nodes' entries to this node's readers until ctx ends.
func (j *Journal) Follow(ctx context.Context, log *slog.Logger) {
	repair := j.clock.NewTicker(repairInterval)
	defer repair.Stop()
	for {
		everyFeed := false
		select {
		case <-ctx.Done():
			return
		case <-j.behind:
		case <-repair.Chan():
			everyFeed = true
		}
		for workspaceID, f := range j.feedsToRead(everyFeed) {
			if err := j.catchUp(ctx, workspaceID, f); err != nil {
				log.Warn("cannot read the journal", "error", err)
			}
		}
	}
}

func (j *Journal) feedsToRead(everyFeed bool) map[string]*feed {
	j.mu.Lock()
	defer j.mu.Unlock()
	feeds := maps.Clone(j.feeds)
	maps.DeleteFunc(feeds, func(_ string, f *feed) bool { return !f.behind.Swap(false) && !everyFeed })
	return feeds
}

func (j *Journal) catchUp(ctx context.Context, workspaceID string, f *feed) error {
	for {
		f.mu.Lock()
		head := f.head
		f.mu.Unlock()
		entries, err := read(ctx, j.db, workspaceID, head)
		if err != nil || len(entries) == 0 {
			return err
		}
		f.advance(entries[len(entries)-1].Seq, entries)
		if len(entries) < batchSize {
			return nil
		}
	}
}

func (j *Journal) announce(workspaceID string, entries []*Entry) {
	if len(entries) == 0 {
		return
	}
	if f := j.feedOf(workspaceID); f != nil {
		f.advance(entries[len(entries)-1].Seq, entries)
	}
	j.bus.TellOthers(bus.Signal{Topic: topicHead, WorkspaceID: workspaceID})
}

func (j *Journal) noteHead(signal bus.Signal) {
	if f := j.feedOf(signal.WorkspaceID); f != nil {
		f.behind.Store(true)
		bus.Nudge(j.behind)
	}
}

func (j *Journal) passOn(signal bus.Signal) {
	f := j.feedOf(signal.WorkspaceID)
	if f == nil {
		return
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	for reader := range f.readers {
		select {
		case reader.passing <- &signal:
		default: // The reader is behind, and repairs the gap from the rows.
		}
	}
}

func (j *Journal) feedOf(workspaceID string) *feed {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.feeds[workspaceID]
}

// advance moves the feed on to head, where entries, if there are any, end.
func (f *feed) advance(head int64, entries []*Entry) {
	f.mu.Lock()
	defer f.mu.Unlock()
	fresh := int(head - f.head)
	switch {
	case fresh <= 0:
		return
	case fresh <= len(entries):
		f.recent = append(f.recent, entries[len(entries)-fresh:]...)
	default: // Readers fill the gap from the table.
		f.recent = slices.Clone(entries)
	}
	f.head, f.recent = head, f.recent[max(0, len(f.recent)-batchSize):]
	for reader := range f.readers {
		bus.Nudge(reader.ready)
	}
}

// after returns the entries past seq, or false if it no longer holds them all.
func (f *feed) after(seq int64) ([]*Entry, bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	wanted := max(0, int(f.head-seq))
	if wanted > len(f.recent) {
		return nil, false
	}
	return slices.Clip(f.recent[len(f.recent)-wanted:]), true
}

func read(ctx context.Context, q db.Querier, workspaceID string, after int64) ([]*Entry, error) {
	rows, err := store.New(q).EntriesAfter(ctx, store.EntriesAfterParams{WorkspaceID: workspaceID, Seq: after, MaxRows: batchSize})
	return db.Map(rows, func(row store.Journal) *Entry { return &Entry{Journal: row} }), err
}
