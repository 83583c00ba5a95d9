package run

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/agents/run/store"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/platform/input"
	"github.com/deskmate/deskmate/internal/platform/journal"
)

const (
	maxPendingFollowUps = 10
	maxFollowUpNote     = 2000
	furthestFollowUp    = 366 * 24 * time.Hour
)

// A FollowUp is an agent's reminder to itself. It wakes the agent in the same place, for
// the same person, with all that its run had read.
type FollowUp struct {
	ID      string    `json:"id"`
	AgentID string    `json:"agent_id"`
	RunID   string    `json:"run_id" doc:"The run that scheduled it"`
	DueAt   time.Time `json:"due_at"`
	Note    string    `json:"note" doc:"Empty if you cannot see all that its run has read"`

	from *record
}

// Scope says who may read the note.
func (f FollowUp) Scope() string { return f.from.content() }

// ScheduleFollowUp adds a follow-up for the run's agent.
func (c *Call) ScheduleFollowUp(ctx context.Context, due time.Time, note string) (FollowUp, error) {
	pending, err := store.New(c.Tx).FollowUps(ctx, store.FollowUpsParams{WorkspaceID: c.WorkspaceID, AgentID: c.AgentID})
	var form input.Form
	followUp := FollowUp{ID: db.NewID(), AgentID: c.AgentID, RunID: c.ID, DueAt: due, Note: form.Text("note", note, maxFollowUpNote), from: c.record}
	ahead := due.Sub(db.Time(c.Tx.Now()))
	form.Require(ahead > 0 && ahead <= furthestFollowUp, "at", "A follow-up must be in the future, and within a year.")
	form.Require(len(pending) < maxPendingFollowUps, "", "You have %d follow-ups pending, which is the limit.", maxPendingFollowUps)
	if err := cmp.Or(err, form.Err()); err != nil {
		return FollowUp{}, err
	}
	err = store.New(c.Tx).InsertFollowUp(ctx, store.InsertFollowUpParams{
		ID: followUp.ID, WorkspaceID: c.WorkspaceID, AgentID: c.AgentID, RunID: c.ID, DueAt: due.UnixMilli(), Note: followUp.Note,
	})
	return followUp, cmp.Or(err, followUp.announce(ctx, c.Tx, c.author()))
}

// ListFollowUps returns an agent's pending follow-ups, soonest first: to a person, those
// of the runs that they oversee, and to the agent, those for the same requester.
func ListFollowUps(ctx context.Context, q db.Querier, actor access.Actor, agentID string) (shown []FollowUp, err error) {
	rows, err := store.New(q).FollowUps(ctx, store.FollowUpsParams{WorkspaceID: actor.WorkspaceID, AgentID: agentID})
	for _, row := range rows {
		followUp, err := followUpFrom(ctx, q, row)
		if err != nil {
			return nil, err
		}
		if !actor.Sees(followUp.Scope()) {
			followUp.Note = ""
		}
		if actor.Sees(followUp.from.overseers()) || actor.Self.ID == agentID && actor.Requester.ID == followUp.from.RequesterID {
			shown = append(shown, followUp)
		}
	}
	return shown, err
}

// CancelFollowUp drops one that ListFollowUps shows the actor.
func CancelFollowUp(ctx context.Context, tx *journal.Tx, actor access.Actor, agentID, id string) (FollowUp, error) {
	shown, err := ListFollowUps(ctx, tx, actor, agentID)
	index := slices.IndexFunc(shown, func(followUp FollowUp) bool { return followUp.ID == id })
	if err != nil || index < 0 {
		return FollowUp{}, cmp.Or[error](err, fault.NotFound("That follow-up"))
	}
	_, err = shown[index].remove(ctx, tx, actor.Author())
	return shown[index], err
}

// dropFollowUpsOfWork leaves those that an agent made on a card because it was asked to.
func dropFollowUpsOfWork(ctx context.Context, tx *journal.Tx, agentID, cardID string) error {
	rows, err := store.New(tx).FollowUpsOfCardWork(ctx, store.FollowUpsOfCardWorkParams{AgentID: agentID, CardID: cardID})
	for _, row := range rows {
		followUp, err := followUpFrom(ctx, tx, row)
		if err == nil {
			_, err = followUp.remove(ctx, tx, journal.Author{})
		}
		if err != nil {
			return err
		}
	}
	return err
}

// wakeFollowUps runs on every node; deleting a row decides which of them acts on it.
func (e *Engine) wakeFollowUps(ctx context.Context) error {
	due, err := store.New(e.DB).DueFollowUps(ctx, e.Clock.Now().UnixMilli())
	for _, row := range due {
		err = errors.Join(err, e.Journal.Write(ctx, row.WorkspaceID, func(ctx context.Context, tx *journal.Tx) error {
			followUp, err := followUpFrom(ctx, tx, row)
			if err != nil {
				return err
			}
			if removed, err := followUp.remove(ctx, tx, journal.Author{}); err != nil || !removed {
				return err
			}
			from := followUp.from
			actor, err := access.ForRun(ctx, tx, tx.WorkspaceID, from.AgentID, from.RequesterID, from.ID)
			if err != nil {
				return err
			}
			return e.Wake(ctx, tx, Trigger{Kind: FollowedUp, AgentID: from.AgentID, By: actor, Place: from.Place(), Scope: from.PlaceScope, Goal: row.Note})
		}))
	}
	return err
}

func followUpFrom(ctx context.Context, q db.Querier, row store.FollowUp) (FollowUp, error) {
	from, err := load(ctx, q, row.WorkspaceID, row.RunID)
	return FollowUp{ID: row.ID, AgentID: row.AgentID, RunID: row.RunID, DueAt: db.Time(row.DueAt), Note: row.Note, from: from}, err
}

func (f FollowUp) remove(ctx context.Context, tx *journal.Tx, by journal.Author) (bool, error) {
	removed, err := store.New(tx).DeleteFollowUp(ctx, f.ID)
	if err != nil || removed == 0 {
		return false, err
	}
	return true, f.announce(ctx, tx, by)
}

func (f FollowUp) announce(ctx context.Context, tx *journal.Tx, by journal.Author) error {
	return tx.Append(ctx, journal.Change{
		Type: "follow_up.updated", SubjectID: f.ID, Scope: access.Narrow(f.from.overseers(), f.Scope()), By: by,
		Thing: map[string]string{"id": f.ID, "agent_id": f.AgentID},
	})
}
