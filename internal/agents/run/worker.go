package run

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime/debug"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/agents/profile"
	"github.com/deskmate/deskmate/internal/platform/journal"
)

// errOver reports that the run has ended, waits, or is another worker's now.
var errOver = errors.New("the lease is over")

// A worker drives one run under one lease. Its conversation follows the rows; if
// a commit fails the worker gives up, and the next one reads them afresh.
type worker struct {
	*Engine
	lease
	conversation
	// fellBack is set once the agent's own model has failed this worker.
	fellBack bool
}

// A turn is a run inside one write, with its actor's rights as they are there.
type turn struct {
	*record
	tx    *journal.Tx
	actor access.Actor
	// settings are loaded only to start a step.
	settings profile.Settings
}

func (w *worker) work(ctx context.Context) {
	err := w.loop(ctx)
	if errors.Is(err, errOver) || ctx.Err() != nil {
		return
	}
	w.Log.Error("run broke off", "run", w.runID, "error", err)
	if errors.Is(err, journal.ErrUnavailable) {
		return // The sweep queues it again once the database is back.
	}
	err = w.commit(ctx, func(ctx context.Context, t turn) error { return t.end(ctx, brokeDown) })
	if !errors.Is(err, errOver) {
		w.report("cannot end a run", err)
	}
}

func (w *worker) loop(ctx context.Context) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	if w.conversation, err = loadConversation(ctx, w.DB, w.runID); err != nil {
		return fmt.Errorf("%w: %w", journal.ErrUnavailable, err)
	}
	for err == nil {
		if len(w.unanswered) > 0 {
			err = w.commit(ctx, starting(w.callTool))
		} else {
			err = w.callModel(ctx)
		}
	}
	return err
}

// commit runs work in a write that is fenced by the lease, and saves the run.
func (w *worker) commit(ctx context.Context, work func(context.Context, turn) error) error {
	r, err := journal.Result(ctx, w.Journal, w.workspaceID, func(ctx context.Context, tx *journal.Tx) (*record, error) {
		r, err := load(ctx, tx, w.workspaceID, w.runID)
		if err != nil {
			return nil, err
		}
		if r.LeaseEpoch != w.epoch {
			return nil, errOver
		}
		actor, err := access.ForRun(ctx, tx, w.workspaceID, r.AgentID, r.RequesterID, r.ID)
		if err != nil {
			return nil, err
		}
		t := turn{record: r, tx: tx, actor: actor}
		if err := t.markRunning(ctx); err != nil {
			return nil, err
		}
		if err := work(ctx, t); err != nil || r.LeaseEpoch != w.epoch {
			return r, err
		}
		return r, r.save(ctx, tx)
	})
	if err == nil && r.ended() {
		w.Log.Info("run ended", "run", r.ID, "agent", r.AgentID, "state", r.State, "reason", r.ReasonCode, "steps", r.steps())
	}
	if err == nil && r.LeaseEpoch != w.epoch {
		return errOver
	}
	return err
}

// starting guards the start of a step, and also puts the run back in the queue if its
// agent has been paused.
func starting(work func(context.Context, turn) error) func(context.Context, turn) error {
	return guarded(func(ctx context.Context, t turn) (err error) {
		if t.settings, err = profile.Load(ctx, t.tx, t.WorkspaceID, t.AgentID); err != nil {
			return err
		}
		if paused, err := t.settings.IsPaused(ctx, t.tx); err != nil || paused {
			return cmp.Or(err, t.resume(ctx, t.tx, journal.Author{}))
		}
		return work(ctx, t)
	})
}

// guarded ends the run in place of work if the run may no longer see something
// that it has read, or its place.
func guarded(work func(context.Context, turn) error) func(context.Context, turn) error {
	return func(ctx context.Context, t turn) error {
		if !t.mayGoOn(t.actor) {
			return t.end(ctx, accessLost)
		}
		return work(ctx, t)
	}
}

func (t turn) markRunning(ctx context.Context) error {
	if t.State == Running {
		return nil
	}
	t.State = Running
	if t.StartedAt == nil {
		t.StartedAt, t.Activity = new(t.tx.Now()), thinking
	}
	if err := t.announce(ctx, t.tx, t.author()); err != nil {
		return err
	}
	return t.announceAllWork(ctx, t.tx, workUpdated)
}
