package journal_test

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/deskmate/deskmate/internal/platform/bus"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/db/dbtest"
	"github.com/deskmate/deskmate/internal/platform/journal"
)

type fixture struct {
	*journal.Journal
	t     *testing.T
	db    *db.DB
	bus   *bus.Bus
	clock *clockwork.FakeClock
}

func newFixture(t *testing.T) fixture {
	f := fixture{t: t, db: dbtest.Open(t), bus: bus.New(), clock: clockwork.NewFakeClock()}
	f.Journal = journal.New(f.db, f.bus, f.clock)
	return f
}

// put writes a row, a change and a signal, and then does what it is told.
func (f fixture) put(ctx context.Context, name string, then func(context.Context, *journal.Tx) error) error {
	return f.Write(ctx, "w", func(ctx context.Context, tx *journal.Tx) error {
		if _, err := tx.ExecContext(ctx, "INSERT INTO nodes (id, name, alive_until) VALUES ($1, '', 0)", name); err != nil {
			return err
		}
		tx.Signal("put", name)
		err := tx.Append(ctx, journal.Change{Type: "node.created", SubjectID: name, Thing: name, Erasable: true})
		if err != nil || then == nil {
			return err
		}
		return then(ctx, tx)
	})
}

func (f fixture) rows() (names []string) {
	var name string
	require.NoError(f.t, new(db.Builder).Add("SELECT id FROM nodes").Each(f.t.Context(), f.db, []any{&name}, func() { names = append(names, name) }))
	return names
}

func (f fixture) reader() *journal.Reader {
	reader, err := f.Open(f.t.Context(), "w")
	require.NoError(f.t, err)
	f.t.Cleanup(reader.Close)
	return reader
}

func (f fixture) drain(reader *journal.Reader) (subjects []string) {
	for {
		next := reader.Cursor + 1
		entries, err := reader.Next(f.t.Context())
		require.NoError(f.t, err)
		if len(entries) == 0 {
			return subjects
		}
		for i, entry := range entries {
			require.Equal(f.t, next+int64(i), entry.Seq, "the order has no gaps")
			if !entry.Erased() {
				subjects = append(subjects, entry.SubjectID)
			}
		}
	}
}

func TestWritesThatShareACommitFailAlone(t *testing.T) {
	f := newFixture(t)
	live := f.reader()
	var signalled []string
	f.bus.Listen("put", func(signal bus.Signal) { signalled = append(signalled, signal.Data) })
	faults := []func(context.Context, *journal.Tx) error{
		nil,
		func(context.Context, *journal.Tx) error { return errors.New("refused") },
		func(context.Context, *journal.Tx) error { panic("broken") },
		func(ctx context.Context, tx *journal.Tx) error {
			_, err := tx.ExecContext(ctx, "INSERT INTO instance (id, created_at) VALUES (2, 0)")
			return err
		},
	}
	var kept []string
	var writers sync.WaitGroup
	for i := range 1200 { // More than a live reader's feed holds.
		name, fault := fmt.Sprint("n", i), faults[i%len(faults)]
		if fault == nil {
			kept = append(kept, name)
		}
		writers.Go(func() {
			err := f.put(t.Context(), name, fault)
			assert.Equal(t, fault == nil, err == nil, err)
			assert.NotErrorIs(t, err, journal.ErrUnavailable)
		})
	}
	writers.Wait()
	require.ElementsMatch(t, kept, f.rows())
	require.ElementsMatch(t, kept, f.drain(live))
	require.ElementsMatch(t, kept, signalled)
}

func TestACallerWhoLeavesDoesNotUndoAWriteUnderWay(t *testing.T) {
	f := newFixture(t)
	ctx, leave := context.WithCancel(t.Context())
	require.NoError(t, f.put(ctx, "begun", func(writers context.Context, _ *journal.Tx) error {
		leave()
		return writers.Err()
	}))
	require.ErrorIs(t, f.put(ctx, "never begun", nil), context.Canceled)
	require.Equal(t, []string{"begun"}, f.rows())
}

func TestNothingIsAnnouncedBeforeItIsCommitted(t *testing.T) {
	f := newFixture(t)
	live := f.reader()
	require.NoError(t, f.put(t.Context(), "one", func(ctx context.Context, _ *journal.Tx) error {
		entries, err := live.Next(ctx)
		assert.Empty(t, entries)
		return err
	}))
	require.Equal(t, []string{"one"}, f.drain(live))
}

func TestASubscriberThatFailsUndoesTheWrite(t *testing.T) {
	f := newFixture(t)
	f.Subscribe(func(context.Context, *journal.Tx, journal.Change) error { return errors.New("no") })
	require.EqualError(t, f.put(t.Context(), "one", nil), "no")
	require.Empty(t, f.rows())
}

func TestResumingSkipsWhatWasErasedAndNoticesWhatHasExpired(t *testing.T) {
	f := newFixture(t)
	f.reader() // Keeps the feed, and so the text, in memory.
	require.NoError(t, f.put(t.Context(), "old", nil))
	f.clock.Advance(journal.Retention - time.Hour)
	require.NoError(t, f.put(t.Context(), "erased", nil))
	require.NoError(t, f.put(t.Context(), "new", func(_ context.Context, tx *journal.Tx) error { tx.Erase("erased"); return nil }))

	resumed := f.reader()
	resumed.Cursor = 0
	require.Equal(t, []string{"old", "new"}, f.drain(resumed))

	f.clock.Advance(2 * time.Hour)
	require.NoError(t, f.Prune(t.Context()))
	resumed.Cursor = 0
	_, err := resumed.Next(t.Context())
	require.ErrorIs(t, err, journal.ErrExpired)
	require.EqualValues(t, 3, resumed.Cursor)
	resumed.Cursor = 1
	require.Equal(t, []string{"new"}, f.drain(resumed))
}
