package run

import (
	"cmp"
	"context"
	"slices"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/agents/run/store"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/board"
	"github.com/deskmate/deskmate/internal/workspace/people"
)

// cardWork holds the triggers that an agent gets only because a card is its own.
// The others are questions, which stand whoever has the card.
var cardWork = []TriggerKind{Assigned, Moved, Commented}

var everyKind = append([]TriggerKind{Unassigned, Mentioned, Messaged, Replied, FollowedUp, Manual}, cardWork...)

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

// StopForDeactivated is the journal subscriber that ends the runs and follow-ups of a
// deactivated person or agent.
func StopForDeactivated(ctx context.Context, tx *journal.Tx, change journal.Change) error {
	if _, ok := change.Detail.(people.Deactivated); !ok {
		return nil
	}
	outcome := ending{state: Cancelled, code: "deactivated", reason: "The agent, or the person it acted for, was deactivated.", voids: everyKind}
	ids, err := store.New(tx).OpenRunsFor(ctx, store.OpenRunsForParams{WorkspaceID: tx.WorkspaceID, MemberID: change.SubjectID})
	return cmp.Or(err, store.New(tx).DeleteFollowUpsOf(ctx, change.SubjectID), cancel(ctx, tx, change.By, outcome, ids...))
}

// StopForTransferred is the journal subscriber that ends the runs on a card that
// moves to another project, since their rights and audience were the old one's.
func StopForTransferred(ctx context.Context, tx *journal.Tx, change journal.Change) error {
	if _, ok := change.Detail.(board.Transferred); !ok {
		return nil
	}
	outcome := ending{state: Cancelled, code: "transferred", reason: "Its card moved to another project.", voids: everyKind}
	ids, err := store.New(tx).OpenRunsTouching(ctx, change.SubjectID)
	return cmp.Or(err, store.New(tx).DeleteFollowUpsOf(ctx, change.SubjectID), cancel(ctx, tx, change.By, outcome, ids...))
}

// TakeAway stops an agent's work on a card that is no longer its own. One that hands a
// card on itself keeps its follow-ups, since it may mean to see what came of that.
func TakeAway(ctx context.Context, tx *journal.Tx, by access.Actor, agentID, cardID string) error {
	if by.Self.ID != agentID {
		if err := cmp.Or(dropFollowUpsOfWork(ctx, tx, agentID, cardID), stopClaimants(ctx, tx, by, agentID, cardID)); err != nil {
			return err
		}
	}
	return stopOnCard(ctx, tx, by, agentID, cardID, ending{code: "taken_away", reason: "took the card from the agent.", voids: cardWork})
}

// Claim notes that a run, wherever it was asked, has taken a card for its own agent.
func Claim(ctx context.Context, tx *journal.Tx, runID, cardID string) error {
	return store.New(tx).InsertClaim(ctx, store.InsertClaimParams{CardID: cardID, RunID: runID})
}

// stopClaimants names no card, since not all in a run's place may see it.
func stopClaimants(ctx context.Context, tx *journal.Tx, by access.Actor, agentID, cardID string) error {
	const what = "a card that it had taken on was taken from it."
	ids, err := store.New(tx).OpenRunsThatClaimed(ctx, store.OpenRunsThatClaimedParams{CardID: cardID, AgentID: agentID})
	outcome := ending{state: Cancelled, code: "taken_away", reason: "It stopped, because " + what, notice: "stopped, because " + what, voids: cardWork}
	return cmp.Or(err, cancel(ctx, tx, by.Author(), outcome, ids...))
}

// SetAside stops an agent's work on its card, which has been parked or finished.
func SetAside(ctx context.Context, tx *journal.Tx, by access.Actor, agentID, cardID string) error {
	return stopOnCard(ctx, tx, by, agentID, cardID, ending{code: "set_aside", reason: "finished the card or set it aside.", voids: cardWork})
}

// GiveBack stops an agent from writing a hand-over note for a card that is its
// own again.
func GiveBack(ctx context.Context, tx *journal.Tx, by access.Actor, agentID, cardID string) error {
	return stopOnCard(ctx, tx, by, agentID, cardID, ending{code: "given_back", reason: "gave the card back to the agent.", voids: []TriggerKind{Unassigned}})
}

// HasWorkedOn reports whether an agent has anything to hand over about a card.
func HasWorkedOn(ctx context.Context, q db.Querier, agentID, cardID string) (bool, error) {
	return store.New(q).HasWorkedOnCard(ctx, store.HasWorkedOnCardParams{CardID: cardID, AgentID: agentID})
}

// stopOnCard cancels each open run that holds a trigger which the outcome voids.
func stopOnCard(ctx context.Context, tx *journal.Tx, by access.Actor, agentID, cardID string, outcome ending) error {
	outcome.state, outcome.reason = Cancelled, by.Self.Name+" "+outcome.reason
	runs, err := store.New(tx).OpenRunsInPlace(ctx, store.OpenRunsInPlaceParams{PlaceKey: cardID, AgentID: agentID})
	for _, open := range runs {
		triggers, err := store.New(tx).Triggers(ctx, open.ID)
		if err != nil {
			return err
		}
		if open.ID == by.RunID || !slices.ContainsFunc(triggers, outcome.voided) {
			continue
		}
		if err := cancel(ctx, tx, by.Author(), outcome, open.ID); err != nil {
			return err
		}
	}
	return err
}

func cancel(ctx context.Context, tx *journal.Tx, by journal.Author, outcome ending, ids ...string) error {
	for _, id := range ids {
		r, err := load(ctx, tx, tx.WorkspaceID, id)
		if err == nil {
			err = r.finish(ctx, tx, by, outcome)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
