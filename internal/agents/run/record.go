package run

import (
	"cmp"
	"context"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/agents/place"
	"github.com/deskmate/deskmate/internal/agents/profile"
	"github.com/deskmate/deskmate/internal/agents/run/store"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/journal"
)

// A State is a stage in a run's life.
type State = string

// The states. The last three are ends.
const (
	// Deferred waits for a file to be read.
	Deferred   State = "deferred"
	Queued     State = "queued"
	Dispatched State = "dispatched"
	Running    State = "running"
	// Waiting waits for a person.
	Waiting   State = "waiting"
	Completed State = "completed"
	Failed    State = "failed"
	Cancelled State = "cancelled"
)

const runUpdated = "run.updated"

// A record is a run's row. It is loaded, changed and saved inside one write.
type record struct {
	store.Run
	accountableID, slug string
}

func load(ctx context.Context, q db.Querier, workspaceID, id string) (*record, error) {
	row, err := store.New(q).Run(ctx, store.RunParams{WorkspaceID: workspaceID, ID: id})
	return &record{Run: row.Run, accountableID: row.AccountableID, slug: row.Slug}, db.Missing(err, "That run")
}

// changeHands gives the run to a node, or to none, which ends the lease before.
func (r *record) changeHands(ctx context.Context, tx *journal.Tx, by journal.Author, state State, nodeID string) error {
	wasRunning := r.State == Running
	r.State, r.NodeID = state, nodeID
	r.LeaseEpoch++
	if err := r.save(ctx, tx); err != nil {
		return err
	}
	if wasRunning {
		if err := r.announceAllWork(ctx, tx, workEnded); err != nil {
			return err
		}
	}
	if nodeID == "" {
		tx.Signal(topicDue, r.AgentID)
	}
	if err := r.noteWorkload(ctx, tx); err != nil {
		return err
	}
	return r.announce(ctx, tx, by)
}

func (r *record) noteWorkload(ctx context.Context, tx *journal.Tx) error {
	busy, err := store.New(tx).CountLeased(ctx, store.CountLeasedParams{WorkspaceID: r.WorkspaceID, AgentID: r.AgentID})
	if err != nil || busy > 0 {
		return cmp.Or(err, profile.SetWorkload(ctx, tx, r.AgentID, profile.Working))
	}
	blocked, err := store.New(tx).HasWaitingRun(ctx, r.AgentID)
	if err != nil || blocked {
		return cmp.Or(err, profile.SetWorkload(ctx, tx, r.AgentID, profile.Blocked))
	}
	return profile.SetWorkload(ctx, tx, r.AgentID, profile.Idle)
}

func (r *record) save(ctx context.Context, tx *journal.Tx) error {
	return store.New(tx).SaveRun(ctx, store.SaveRunParams{
		WaitingFor: r.WaitingFor, AwaitedFileID: r.AwaitedFileID, FilesTotal: r.FilesTotal, FilesDone: r.FilesDone,
		ID: r.ID, State: r.State, NodeID: r.NodeID, LeaseEpoch: r.LeaseEpoch, Sources: r.Sources, Activity: r.Activity,
		Provider: r.Provider, Model: r.Model, ModelCalls: r.ModelCalls, ToolCalls: r.ToolCalls,
		InputTokens: r.InputTokens, CachedInputTokens: r.CachedInputTokens, CacheWriteTokens: r.CacheWriteTokens,
		OutputTokens: r.OutputTokens, UsageKnown: r.UsageKnown, StartedAt: r.StartedAt, EndedAt: r.EndedAt,
		ReasonCode: r.ReasonCode, Reason: r.Reason, Answer: r.Answer,
	})
}

// announce tells those who see the run's place, or else its overseers, its state.
func (r *record) announce(ctx context.Context, tx *journal.Tx, by journal.Author) error {
	return tx.Append(ctx, journal.Change{Type: runUpdated, SubjectID: r.ID, Scope: cmp.Or(r.PlaceScope, r.overseers()), By: by, Thing: briefFrom(r.Run)})
}

// Place returns where the run was asked.
func (r *record) Place() place.Address { return addressOf(r.Run) }

func addressOf(r store.Run) place.Address {
	return place.Address{
		CardID: db.Text(r.CardID), CardRef: db.Text(r.CardRef), ProjectID: db.Text(r.ProjectID),
		ChannelID: db.Text(r.ChannelID), IsDirect: r.IsDirect, PageID: db.Text(r.PageID), ThreadID: db.Text(r.ThreadID),
	}
}

func (r *record) link(path string) string { return "/w/" + r.slug + "/" + path }

// overseers is the scope of those who may open and stop the run.
func (r *record) overseers() string { return access.OverseerScope(r.RequesterID, r.accountableID) }

func (r *record) author() journal.Author {
	return journal.Author{MemberID: r.AgentID, RequesterID: r.RequesterID, RunID: r.ID}
}

func (r *record) ended() bool { return r.EndedAt != nil }

func (r *record) steps() int64 { return r.ModelCalls + r.ToolCalls }
