package run

import (
	"context"
	"slices"
	"time"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/agents/run/store"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/board"
)

const (
	workUpdated = "work.updated"
	workEnded   = "work.ended"

	thinking = "Thinking"
	// working is the activity that gives nothing away.
	working = "Working"
)

// Work is a live run's attention to a card, from its first look until it ends.
// All who see the card see it.
type Work struct {
	RunID     string    `json:"run_id"`
	AgentID   string    `json:"agent_id"`
	CardID    string    `json:"card_id"`
	CardRef   string    `json:"card_ref"`
	Activity  string    `json:"activity" doc:"The latest step, in words"`
	StartedAt time.Time `json:"started_at"`
}

// ListWork returns the work on cards that the actor sees.
func ListWork(ctx context.Context, q db.Querier, actor access.Actor, paging db.Paging) (db.List[Work], error) {
	rows, err := store.New(q).LiveWork(ctx, actor.WorkspaceID)
	rows = slices.DeleteFunc(rows, func(row store.LiveWorkRow) bool { return !actor.SeesProject(row.RunCard.ProjectID) })
	all := db.Map(rows, func(row store.LiveWorkRow) Work {
		return workFrom(store.Run{AgentID: row.AgentID, CardID: row.PlaceID, Activity: row.Activity, StartedAt: row.StartedAt}, row.RunCard)
	})
	return db.PageOfSorted(paging, all, func(work Work) string { return work.RunID + work.CardID }), err
}

// LookAt makes a card glow and counts it as read. Pass the description's version
// if the model now knows its text, and else 0.
func (c *Call) LookAt(ctx context.Context, card board.CardSummary, descriptionVersion int64) error {
	if err := c.Read(ctx, access.ProjectScope(card.ProjectID)); err != nil {
		return err
	}
	known, err := store.New(c.Tx).RunCard(ctx, store.RunCardParams{RunID: c.ID, CardID: card.ID})
	first := db.NoRows(err)
	if !first && (err != nil || descriptionVersion <= known.DescriptionVersion) {
		return err
	}
	row := store.RunCard{RunID: c.ID, CardID: card.ID, ProjectID: card.ProjectID, CardRef: card.Ref, DescriptionVersion: descriptionVersion}
	if err := store.New(c.Tx).SaveRunCard(ctx, store.SaveRunCardParams(row)); err != nil || !first {
		return err
	}
	// Its readers change if it moves to another project.
	if err := store.New(c.Tx).SaveRead(ctx, store.SaveReadParams{SubjectID: card.ID, RunID: c.ID}); err != nil {
		return err
	}
	return c.announceWork(ctx, c.Tx, workUpdated, row)
}

// DescriptionRead returns the version of a card's description that the model
// last read, or 0 if it has read none.
func (c *Call) DescriptionRead(ctx context.Context, cardID string) (int64, error) {
	known, err := store.New(c.Tx).RunCard(ctx, store.RunCardParams{RunID: c.ID, CardID: cardID})
	if db.NoRows(err) {
		return 0, nil
	}
	return known.DescriptionVersion, err
}

// showActivity shows a step's summary in the run's place, if all there may read it.
func (t turn) showActivity(ctx context.Context, summary string) error {
	if t.PlaceKey == nil {
		return nil
	}
	safe, err := t.mayTell(ctx, t.PlaceScope)
	if err != nil {
		return err
	}
	if t.Activity = working; safe {
		t.Activity = summary
	}
	if t.CardID == nil {
		return t.announce(ctx, t.tx, t.author())
	}
	return t.announceWork(ctx, t.tx, workUpdated, store.RunCard{RunID: t.ID, CardID: *t.CardID, ProjectID: *t.ProjectID, CardRef: *t.CardRef})
}

func (r *record) announceAllWork(ctx context.Context, tx *journal.Tx, what string) error {
	cards, err := store.New(tx).RunCards(ctx, r.ID)
	for _, card := range cards {
		if err := r.announceWork(ctx, tx, what, card); err != nil {
			return err
		}
	}
	return err
}

func (r *record) announceWork(ctx context.Context, tx *journal.Tx, what string, card store.RunCard) error {
	return tx.Append(ctx, journal.Change{
		Type: what, SubjectID: card.CardID, Scope: access.ProjectScope(card.ProjectID), By: r.author(), Thing: workFrom(r.Run, card),
	})
}

func workFrom(r store.Run, card store.RunCard) Work {
	work := Work{RunID: card.RunID, AgentID: r.AgentID, CardID: card.CardID, CardRef: card.CardRef, Activity: working, StartedAt: db.Time(*r.StartedAt)}
	if db.Text(r.CardID) == card.CardID {
		work.Activity = r.Activity
	}
	return work
}
