package files

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"github.com/jonboulle/clockwork"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/outside/documents"
	"github.com/deskmate/deskmate/internal/platform/blob"
	"github.com/deskmate/deskmate/internal/platform/bus"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/journal"
)

const (
	topicLoose   = "files.loose"
	topicPending = "files.pending"
	// pollTime bounds the wait for work whose signal was lost, or whose node has died.
	pollTime = 30 * time.Second
)

// Storage is the part of files that is too slow for a transaction: their content.
type Storage struct {
	DB      *db.DB
	Journal *journal.Journal
	Bus     *bus.Bus
	Clock   clockwork.Clock
	Log     *slog.Logger
	Blobs   blob.Store
	Extract func(context.Context, documents.Document) (documents.Text, error)
	Draw    func(context.Context, documents.Document, documents.Pages) (documents.Pictures, error)
}

// Open returns the content of a file that the actor may see.
func (s *Storage) Open(ctx context.Context, actor access.Actor, id string) (File, blob.Reader, error) {
	file, err := Get(ctx, s.DB, actor, id)
	if err != nil {
		return File{}, nil, err
	}
	content, err := s.Blobs.Open(ctx, blobKey(actor.WorkspaceID, file.blobID))
	return file, content, err
}

// Serve does the background work until ctx ends. Every node runs it.
func (s *Storage) Serve(ctx context.Context) {
	var loops sync.WaitGroup
	loops.Go(func() { s.repeat(ctx, topicLoose, "cannot delete removed files", s.sweep) })
	loops.Go(func() { s.repeat(ctx, topicPending, "cannot extract text", s.extractPending) })
	loops.Wait()
}

// repeat runs work at the start, on each signal, and now and then.
func (s *Storage) repeat(ctx context.Context, topic, failure string, work func(context.Context) error) {
	wake := make(chan struct{}, 1)
	s.Bus.Listen(topic, func(bus.Signal) { bus.Nudge(wake) })
	poll := s.Clock.NewTicker(pollTime)
	defer poll.Stop()
	for ctx.Err() == nil {
		if err := work(ctx); err != nil && ctx.Err() == nil {
			s.Log.Error(failure, "error", err)
		}
		select {
		case <-wake:
		case <-poll.Chan():
		case <-ctx.Done():
		}
	}
}

func blobKey(workspaceID, fileID string) string { return workspaceID + "/" + fileID }
