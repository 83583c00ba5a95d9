package files

import (
	"context"
	"errors"
	"io/fs"
	"log/slog"
	"runtime"
	"strings"
	"testing"

	"github.com/jonboulle/clockwork"
	"github.com/stretchr/testify/require"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/outside/documents"
	"github.com/deskmate/deskmate/internal/platform/blob"
	"github.com/deskmate/deskmate/internal/platform/bus"
	"github.com/deskmate/deskmate/internal/platform/db/dbtest"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/people"
)

// A bench is a Storage whose background work the test runs by hand.
type bench struct {
	*Storage
	t     *testing.T
	clock *clockwork.FakeClock
	actor access.Actor
}

func TestAFileThatKillsExtractionIsGivenUpOn(t *testing.T) {
	b := newBench(t)
	id := b.upload()
	for range maxAttempts {
		require.True(t, b.crashWhileExtracting())
		b.clock.Advance(leaseTime)
	}
	require.False(t, b.crashWhileExtracting())
	require.Equal(t, FileText{Status: Unreadable, Reason: gaveUp}, b.text(id))
}

func TestALeaseHoldsOnlyWhereThereCanBeOtherNodes(t *testing.T) {
	b := newBench(t)
	b.upload()
	require.True(t, b.crashWhileExtracting())
	require.Equal(t, !b.DB.Shared(), b.crashWhileExtracting())
}

func TestShutdownsUseUpNoAttempts(t *testing.T) {
	b := newBench(t)
	id := b.upload()
	for range maxAttempts {
		ctx, shutDown := context.WithCancel(t.Context())
		require.NoError(t, b.node(func() (string, error) { shutDown(); return "", ctx.Err() }).extractPending(ctx))
	}
	require.NoError(t, b.node(func() (string, error) { return "Read", nil }).extractPending(t.Context()))
	require.Equal(t, "Read", b.text(id).Text)
}

func TestALateNodeChangesNothing(t *testing.T) {
	b := newBench(t)
	id := b.upload()
	late := b.node(func() (string, error) {
		b.clock.Advance(leaseTime)
		return "Late", b.node(func() (string, error) { return "Taken over", nil }).extractPending(t.Context())
	})
	require.NoError(t, late.extractPending(t.Context()))
	require.Equal(t, "Taken over", b.text(id).Text)
}

func TestTextThatComesAfterAttachingIsAnnouncedInTheScopeOfThatTime(t *testing.T) {
	b := newBench(t)
	var last FileEvent
	b.Journal.Subscribe(func(_ context.Context, _ *journal.Tx, change journal.Change) error {
		last, _ = change.Detail.(FileEvent)
		return nil
	})
	id := b.attach()
	require.NoError(t, b.write(func(ctx context.Context, tx *journal.Tx) error { return Rescope(ctx, tx, "page", access.AdminScope) }))
	require.NoError(t, b.node(func() (string, error) { return "Read", nil }).extractPending(t.Context()))
	require.Equal(t, []string{id, access.AdminScope, "Read"}, []string{last.File.ID, last.Parent.Scope, last.Text})
}

func TestABlobIsDeletedOnlyIfItsRemovalCommits(t *testing.T) {
	b := newBench(t)
	id, undone := b.attach(), errors.New("undone")
	require.ErrorIs(t, b.write(func(ctx context.Context, tx *journal.Tx) error {
		return errors.Join(RemoveAll(ctx, tx, "page"), undone)
	}), undone)
	require.True(t, b.survivesSweep(id))
	require.NoError(t, b.write(func(ctx context.Context, tx *journal.Tx) error { return RemoveAll(ctx, tx, "page") }))
	require.False(t, b.survivesSweep(id))
}

func TestABlobThatACrashLeftIsSwept(t *testing.T) {
	b := newBench(t)
	upload, err := b.Receive(t.Context(), b.actor, "note.txt", strings.NewReader("text"))
	require.NoError(t, err)
	require.True(t, b.survivesSweep(upload.ID), "it may still be on its way")
	b.clock.Advance(uploadTime)
	require.False(t, b.survivesSweep(upload.ID))
	require.ErrorContains(t, b.keep(upload), "took too long")
}

func newBench(t *testing.T) bench {
	database, signals, clock := dbtest.Open(t), bus.New(), clockwork.NewFakeClock()
	changes := journal.New(database, signals, clock)
	session, err := people.NewAccounts(database, changes, clock, "token").SetUp(t.Context(), people.Setup{
		Token: "token", Workspace: people.NewWorkspace{Name: "Acme", Slug: "acme"}, Email: "olive@example.com",
		Newcomer: people.Newcomer{Name: "Olive", Handle: "olive", Password: "a long enough password"},
	})
	require.NoError(t, err)
	actor, err := access.Authenticate(t.Context(), database, session.Token, "acme", clock.Now().UnixMilli())
	require.NoError(t, err)
	storage := &Storage{DB: database, Journal: changes, Bus: signals, Clock: clock, Log: slog.New(slog.DiscardHandler), Blobs: blob.Folder(t.TempDir())}
	return bench{Storage: storage, t: t, clock: clock, actor: actor}
}

// node returns another server on the same data, which extracts as it is told.
func (b bench) node(extract func() (string, error)) *Storage {
	node := *b.Storage
	node.Extract = func(context.Context, documents.Document) (documents.Text, error) {
		body, err := extract()
		return documents.Text{Body: body}, err
	}
	return &node
}

// crashWhileExtracting reports whether there was a file to crash on.
func (b bench) crashWhileExtracting() (crashed bool) {
	ended := make(chan error, 1)
	go func() {
		defer close(ended)
		ended <- b.node(func() (string, error) { crashed = true; runtime.Goexit(); return "", nil }).extractPending(b.t.Context())
	}()
	require.NoError(b.t, <-ended)
	return crashed
}

func (b bench) attach() string {
	id := b.upload()
	require.NoError(b.t, b.write(func(ctx context.Context, tx *journal.Tx) error {
		_, err := Attach(ctx, tx, b.actor, Parent{ID: "page", Scope: access.TeamScope}, []string{id, id})
		return err
	}))
	return id
}

func (b bench) upload() string {
	upload, err := b.Receive(b.t.Context(), b.actor, "note.txt", strings.NewReader("text"))
	require.NoError(b.t, err)
	require.NoError(b.t, b.keep(upload))
	return upload.ID
}

func (b bench) keep(upload Upload) error {
	return b.write(func(ctx context.Context, tx *journal.Tx) error {
		_, err := Keep(ctx, tx, b.actor, upload)
		return err
	})
}

func (b bench) write(work func(context.Context, *journal.Tx) error) error {
	return b.Journal.Write(b.t.Context(), b.actor.WorkspaceID, work)
}

func (b bench) text(id string) FileText {
	text, err := GetText(b.t.Context(), b.DB, b.actor, id)
	require.NoError(b.t, err)
	return text
}

func (b bench) survivesSweep(id string) bool {
	require.NoError(b.t, b.sweep(b.t.Context()))
	content, err := b.Blobs.Open(b.t.Context(), blobKey(b.actor.WorkspaceID, id))
	if errors.Is(err, fs.ErrNotExist) {
		return false
	}
	require.NoError(b.t, err)
	require.NoError(b.t, content.Close())
	return true
}
