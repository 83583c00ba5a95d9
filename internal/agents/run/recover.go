package run

import (
	"context"
	"slices"
	"time"

	"github.com/deskmate/deskmate/internal/agents/run/store"
	"github.com/deskmate/deskmate/internal/platform/journal"
)

const (
	sweepInterval = 5 * time.Second
	// leaseTime is how long a silent node keeps its runs.
	leaseTime = 4 * sweepInterval
)

// succeedNamesake ends the leases of the process that ran here before.
func (e *Engine) succeedNamesake(ctx context.Context) error {
	return e.Journal.Write(ctx, journal.Instance, func(ctx context.Context, tx *journal.Tx) error {
		return store.New(tx).DeleteNodesNamed(ctx, e.NodeName)
	})
}

// sweep makes up for crashes and for lost signals, and starts what has come due.
func (e *Engine) sweep(ctx context.Context) error {
	if err := e.renewLeases(ctx); err != nil {
		return err
	}
	if err := e.requeueOrphans(ctx); err != nil {
		return err
	}
	e.report("cannot start follow-ups", e.wakeFollowUps(ctx))
	agents, err := store.New(e.DB).AgentsWithQueuedRuns(ctx)
	for _, agent := range agents {
		e.markDue(agentKey{agent.WorkspaceID, agent.AgentID})
	}
	return err
}

// renewLeases writes one row for all the node's runs. On SQLite it writes none:
// there, every other node is one that has died.
func (e *Engine) renewLeases(ctx context.Context) error {
	if !e.DB.Shared() {
		return nil
	}
	return e.Journal.Write(ctx, journal.Instance, func(ctx context.Context, tx *journal.Tx) error {
		if err := store.New(tx).DeleteDeadNodes(ctx, tx.Now()); err != nil {
			return err
		}
		return store.New(tx).KeepNodeAlive(ctx, store.KeepNodeAliveParams{ID: e.nodeID, Name: e.NodeName, AliveUntil: tx.Now() + leaseTime.Milliseconds()})
	})
}

// requeueOrphans queues again each run that has a lease but no worker, and stops
// each worker that has no lease.
func (e *Engine) requeueOrphans(ctx context.Context) error {
	leased, err := store.New(e.DB).LeasedRuns(ctx)
	if err != nil {
		return err
	}
	liveNodes, err := store.New(e.DB).LiveNodes(ctx, e.Clock.Now().UnixMilli())
	if err != nil {
		return err
	}
	current := make(map[lease]bool, len(leased))
	for _, row := range leased {
		held := lease{row.WorkspaceID, row.ID, row.LeaseEpoch}
		current[held] = true
		if e.holds(held) || row.NodeID != e.nodeID && slices.Contains(liveNodes, row.NodeID) {
			continue
		}
		if err := e.requeue(ctx, held); err != nil {
			return err
		}
	}
	e.cancelWorkers(func(held lease) bool { return !current[held] })
	return nil
}

func (e *Engine) holds(held lease) bool {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.workers[held] != nil
}

func (e *Engine) requeue(ctx context.Context, orphan lease) error {
	return e.Journal.Write(ctx, orphan.workspaceID, func(ctx context.Context, tx *journal.Tx) error {
		r, err := load(ctx, tx, orphan.workspaceID, orphan.runID)
		if err != nil || r.LeaseEpoch != orphan.epoch {
			return err
		}
		return r.changeHands(ctx, tx, journal.Author{}, Queued, "")
	})
}
