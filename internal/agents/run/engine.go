// Package run is the engine that does agents' work, and the record of it.
//
// A run is rows, not a goroutine. A worker holds a lease on it and commits one
// step at a time, together with that step's effect, so another worker can go on
// from the last step after a crash, and one that has lost its lease can write
// nothing.
package run

import (
	"context"
	"log/slog"
	"sync"

	"github.com/jonboulle/clockwork"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/agents/profile"
	"github.com/deskmate/deskmate/internal/agents/run/store"
	"github.com/deskmate/deskmate/internal/outside/documents"
	"github.com/deskmate/deskmate/internal/platform/bus"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/journal"
)

const (
	// topicDue signals, with an agent's id, that it may have a run to start.
	topicDue = "run.due"
	// topicEnded signals, with a run's id, that its model call should be cut off.
	topicEnded = "run.ended"
)

// Config holds what an Engine is made of.
type Config struct {
	DB       *db.DB
	Journal  *journal.Journal
	Bus      *bus.Bus
	Clock    clockwork.Clock
	Log      *slog.Logger
	Profiles *profile.Profiles
	Tools    []Tool
	Briefer  Briefer
	// Pictures draws pages of a file that the actor may see.
	Pictures func(ctx context.Context, actor access.Actor, fileID string, pages documents.Pages) (documents.Pictures, error)
	// NodeName names this server. One that restarts under the same name takes its
	// runs back without waiting for their leases to lapse.
	NodeName string
}

// An Engine queues runs and works them.
type Engine struct {
	Config
	// nodeID is this process's own, since cloned machines can share a name.
	nodeID string

	mu      sync.Mutex
	due     map[agentKey]struct{}
	wake    chan struct{}
	workers map[lease]context.CancelFunc
}

type agentKey struct{ workspaceID, agentID string }

// A lease is the right to write for a run, for as long as its epoch is the run's.
type lease struct {
	workspaceID, runID string
	epoch              int64
}

// NewEngine returns an Engine that queues runs; Serve works them.
func NewEngine(config Config) *Engine {
	e := &Engine{
		Config: config, nodeID: db.NewID(),
		due: map[agentKey]struct{}{}, wake: make(chan struct{}, 1), workers: map[lease]context.CancelFunc{},
	}
	config.Bus.Listen(topicDue, func(signal bus.Signal) { e.markDue(agentKey{signal.WorkspaceID, signal.Data}) })
	config.Bus.Listen(topicEnded, func(signal bus.Signal) {
		e.cancelWorkers(func(held lease) bool { return held.runID == signal.Data })
	})
	return e
}

// ResumeWaiting is the journal subscriber that looks at an agent's queue again
// when its settings change, as when a key is mended.
func ResumeWaiting(ctx context.Context, tx *journal.Tx, change journal.Change) error {
	event, ok := change.Detail.(profile.Reconfigured)
	if !ok {
		return nil
	}
	agents, err := store.New(tx).AgentsWithQueuedRuns(ctx)
	for _, agent := range agents {
		if agent.WorkspaceID == tx.WorkspaceID && (event.AgentID == "" || event.AgentID == agent.AgentID) {
			tx.Signal(topicDue, agent.AgentID)
		}
	}
	return err
}

func (e *Engine) markDue(agent agentKey) {
	e.mu.Lock()
	e.due[agent] = struct{}{}
	e.mu.Unlock()
	bus.Nudge(e.wake)
}

func (e *Engine) cancelWorkers(which func(lease) bool) {
	e.mu.Lock()
	defer e.mu.Unlock()
	for held, cancel := range e.workers {
		if which(held) {
			cancel()
		}
	}
}
