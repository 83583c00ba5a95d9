package run

import (
	"context"
	"slices"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/agents/run/store"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/journal"
)

// Stop cancels a run and cuts off its model call. The run's overseers may call
// it; for a run that has ended it does nothing.
func Stop(ctx context.Context, tx *journal.Tx, actor access.Actor, id string) (Run, error) {
	r, err := loadOverseen(ctx, tx, actor, id)
	if err != nil {
		return Run{}, err
	}
	if !r.ended() {
		err = r.finish(ctx, tx, actor.Author(), ending{state: Cancelled, code: "stopped", reason: actor.Self.Name + " stopped it."})
	}
	return r.shownTo(actor), err
}

// TakeAway stops an agent's work on a card that is no longer its own.
func TakeAway(ctx context.Context, tx *journal.Tx, by access.Actor, agentID, cardID string) error {
	return stopOnCard(ctx, tx, by, agentID, cardID, isCardWork, "taken_away", " took the card from the agent.")
}

// SetAside stops an agent's work on its card, which has been parked.
func SetAside(ctx context.Context, tx *journal.Tx, by access.Actor, agentID, cardID string) error {
	return stopOnCard(ctx, tx, by, agentID, cardID, isCardWork, "set_aside", " set the card aside.")
}

// GiveBack stops an agent from writing a hand-over note for a card that is its
// own again.
func GiveBack(ctx context.Context, tx *journal.Tx, by access.Actor, agentID, cardID string) error {
	isHandOver := func(open store.OpenRunsOnCardRow) bool { return open.TriggerKind == Unassigned }
	return stopOnCard(ctx, tx, by, agentID, cardID, isHandOver, "given_back", " gave the card back to the agent.")
}

// HasWorkedOn reports whether an agent has anything to hand over about a card.
func HasWorkedOn(ctx context.Context, q db.Querier, agentID, cardID string) (bool, error) {
	return store.New(q).HasWorkedOnCard(ctx, store.HasWorkedOnCardParams{CardID: cardID, AgentID: agentID})
}

// isCardWork spares a question that waits its turn, which stands whoever has the card.
func isCardWork(open store.OpenRunsOnCardRow) bool {
	return open.State != Queued || !slices.Contains([]TriggerKind{Mentioned, Replied}, open.TriggerKind)
}

func stopOnCard(ctx context.Context, tx *journal.Tx, by access.Actor, agentID, cardID string,
	which func(store.OpenRunsOnCardRow) bool, code, deed string,
) error {
	runs, err := store.New(tx).OpenRunsOnCard(ctx, store.OpenRunsOnCardParams{CardID: cardID, AgentID: agentID})
	for _, open := range runs {
		if open.ID == by.RunID || !which(open) {
			continue
		}
		r, err := load(ctx, tx, tx.WorkspaceID, open.ID)
		if err != nil {
			return err
		}
		if err := r.finish(ctx, tx, by.Author(), ending{state: Cancelled, code: code, reason: by.Self.Name + deed, dropsTriggers: true}); err != nil {
			return err
		}
	}
	return err
}
