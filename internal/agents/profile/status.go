package profile

import (
	"context"
	"errors"
	"fmt"

	"github.com/deskmate/deskmate/internal/agents/profile/store"
	"github.com/deskmate/deskmate/internal/outside/model"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/journal"
)

// Lack says what an agent must be given before it can run, if anything. Anyone
// may read it.
func (p *Profiles) Lack(ctx context.Context, q db.Querier, s Settings) (string, error) {
	key, err := p.keyOf(ctx, q, s)
	return s.lack(key), err
}

// A Workload is what an agent's runs add up to.
type Workload = string

// The workloads.
const (
	Idle    Workload = "idle"
	Working Workload = "working"
	// Blocked has no run under way, and one that waits for a person.
	Blocked Workload = "blocked"
)

// IsPaused reports whether an agent is paused, by itself or with all the others.
func (s Settings) IsPaused(ctx context.Context, q db.Querier) (bool, error) {
	if s.Paused {
		return true, nil
	}
	return store.New(q).AllPaused(ctx, s.WorkspaceID)
}

// SetWorkload notes what an agent's runs are doing.
func SetWorkload(ctx context.Context, tx *journal.Tx, id string, workload Workload) error {
	changed, err := store.New(tx).SetWorkload(ctx, store.SetWorkloadParams{ID: id, Workload: workload})
	if err != nil || changed == 0 {
		return err
	}
	return tx.Append(ctx, updated(id))
}

// NoteOutcome records how a call to an agent's endpoint went: breakage holds up
// its new work, and an empty one lets that go on. It does nothing if the agent
// has been given another endpoint since the call began.
func (p *Profiles) NoteOutcome(ctx context.Context, tx *journal.Tx, id string, called model.Endpoint, breakage string) error {
	s, err := Load(ctx, tx, tx.WorkspaceID, id)
	if err != nil || s.Breakage == breakage {
		return err
	}
	current, err := p.Endpoint(ctx, tx, s)
	if _, unusable := errors.AsType[*model.Error](err); err != nil && !unusable {
		return err
	}
	if current != called {
		return nil
	}
	return s.setBreakage(ctx, tx, journal.Author{}, breakage)
}

func (s Settings) setBreakage(ctx context.Context, tx *journal.Tx, by journal.Author, breakage string) error {
	s.Breakage = breakage
	return s.save(ctx, tx, by, s)
}

func (s Settings) status(paused bool) string {
	switch {
	case paused:
		return "paused"
	case s.Breakage != "":
		return "error"
	default:
		return s.Workload
	}
}

// problem keeps the provider's words, which can name hosts and accounts, for
// those who can act on them.
func (s Settings) problem(key key, mayMend bool) string {
	switch {
	case s.lack(key) != "" || s.Breakage == "":
		return s.lack(key)
	case mayMend:
		return s.Breakage + " New work waits until you change the model or its key, or Check key passes."
	default:
		return "Its model or key is not working. New work waits until an Owner or Administrator mends that."
	}
}

func (s Settings) lack(key key) string {
	provider, _ := model.FindProvider(s.Provider)
	switch {
	case s.Provider == "":
		return "It has no model. An Owner or Administrator can choose one on the agent's page."
	case provider.NeedsKey && key.source == NoKey:
		return fmt.Sprintf("It has no %s key. An Owner or Administrator can add one on the agent's page, or under Settings → AI providers.", provider.Name)
	default:
		return ""
	}
}
