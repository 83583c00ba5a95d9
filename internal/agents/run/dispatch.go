package run

import (
	"context"
	"errors"
	"sync"

	"github.com/deskmate/deskmate/internal/agents/profile"
	"github.com/deskmate/deskmate/internal/agents/run/store"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/journal"
)

// Serve works runs until ctx ends, then hands back those that are unfinished.
func (e *Engine) Serve(ctx context.Context) {
	var workers sync.WaitGroup
	sweeps := e.Clock.NewTicker(sweepInterval)
	defer sweeps.Stop()
	e.report("cannot end the last leases of this node", e.succeedNamesake(ctx))
	e.report("cannot recover runs", e.sweep(ctx))
	for {
		select {
		case <-e.wake:
			e.dispatch(ctx, &workers)
		case <-sweeps.Chan():
			e.report("cannot recover runs", e.sweep(ctx))
		case <-ctx.Done():
			workers.Wait()
			e.report("cannot hand back runs", e.requeueOrphans(context.WithoutCancel(ctx)))
			return
		}
	}
}

// dispatch starts a worker for each run that it can claim. It returns only when
// all are registered, so a sweep never mistakes a new lease for an orphan.
func (e *Engine) dispatch(ctx context.Context, workers *sync.WaitGroup) {
	e.mu.Lock()
	due := e.due
	e.due = map[agentKey]struct{}{}
	e.mu.Unlock()

	var claims sync.WaitGroup
	defer claims.Wait()
	for agent := range due {
		claims.Go(func() {
			leases, err := e.claim(ctx, agent)
			e.report("cannot start runs", err)
			for _, held := range leases {
				e.startWorker(ctx, workers, held)
			}
		})
	}
}

func (e *Engine) startWorker(ctx context.Context, workers *sync.WaitGroup, held lease) {
	ctx, cancel := context.WithCancel(ctx)
	e.mu.Lock()
	e.workers[held] = cancel
	e.mu.Unlock()
	workers.Go(func() {
		defer cancel()
		(&worker{Engine: e, lease: held}).work(ctx)
		e.mu.Lock()
		delete(e.workers, held)
		e.mu.Unlock()
	})
}

// claim leases as many of an agent's queued runs as it may start now.
func (e *Engine) claim(ctx context.Context, agent agentKey) ([]lease, error) {
	// Looking first saves a commit in the usual case, where nothing waits.
	if next, err := nextToStart(ctx, e.DB, agent); err != nil || next == "" {
		return nil, err
	}
	var leases []lease
	err := e.Journal.Write(ctx, agent.workspaceID, func(ctx context.Context, tx *journal.Tx) error {
		for {
			next, err := nextToStart(ctx, tx, agent)
			if err != nil || next == "" {
				return err
			}
			r, err := load(ctx, tx, agent.workspaceID, next)
			if err != nil {
				return err
			}
			if err := r.changeHands(ctx, tx, journal.Author{}, Dispatched, e.nodeID); err != nil {
				return err
			}
			leases = append(leases, lease{agent.workspaceID, r.ID, r.LeaseEpoch})
		}
	})
	if err != nil {
		return nil, err
	}
	return leases, nil
}

// nextToStart returns the oldest queued run whose place is free, unless the agent
// is paused, broken or at its limit.
func nextToStart(ctx context.Context, q db.Querier, agent agentKey) (runID string, err error) {
	if runID, err = store.New(q).NextToClaim(ctx, agent.agentID); db.NoRows(err) {
		return "", nil
	} else if err != nil {
		return "", err
	}
	settings, err := profile.Load(ctx, q, agent.workspaceID, agent.agentID)
	if err != nil {
		return "", err
	}
	if delay, err := delayOf(ctx, q, settings); err != nil || delay != "" {
		return "", err
	}
	if full, err := isFull(ctx, q, settings); err != nil || full {
		return "", err
	}
	return runID, nil
}

func isFull(ctx context.Context, q db.Querier, settings profile.Settings) (bool, error) {
	busy, err := store.New(q).CountLeased(ctx, store.CountLeasedParams{WorkspaceID: settings.WorkspaceID, AgentID: settings.ID})
	return busy >= settings.ConcurrentRuns, err
}

func (e *Engine) report(message string, err error) {
	if err != nil && !errors.Is(err, context.Canceled) {
		e.Log.Error(message, "error", err)
	}
}
