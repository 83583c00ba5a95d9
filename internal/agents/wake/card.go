package wake

import (
	"context"
	"slices"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/agents/place"
	"github.com/deskmate/deskmate/internal/agents/run"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/board"
	"github.com/deskmate/deskmate/internal/workspace/people"
)

// onCard stops the work that a change to a card ends, and returns the triggers
// that it makes.
func onCard(ctx context.Context, tx *journal.Tx, event board.CardEvent) ([]run.Trigger, error) {
	card := event.After
	about := run.Trigger{By: event.Actor, Place: place.OfCard(card.CardSummary), Scope: access.ProjectScope(card.ProjectID), Goal: card.Heading()}
	forAssignee, err := onAssignee(ctx, tx, event, about)
	if err != nil {
		return nil, err
	}
	mentions, err := people.NewlyMentioned(ctx, tx, tx.WorkspaceID, event.Before.Description, card.Description)
	if err != nil {
		return nil, err
	}
	handOver, err := onFormerAssignee(ctx, tx, event, about)
	// A mention wakes an agent even on a card that its assignment has to wait on.
	if len(forAssignee) > 0 && forAssignee[0].Hold != "" {
		return slices.Concat(calling(mentions, about), forAssignee, handOver), err
	}
	return slices.Concat(forAssignee, calling(mentions, about), handOver), err
}

func onAssignee(ctx context.Context, tx *journal.Tx, event board.CardEvent, about run.Trigger) ([]run.Trigger, error) {
	before, card := event.Before, event.After
	assigneeID := db.Text(card.AssigneeID)
	given := assigneeID != db.Text(before.AssigneeID)
	switch {
	case assigneeID == "":
		return nil, nil
	case given && assigneeID == event.Actor.Self.ID && event.Actor.RunID != "":
		return nil, run.Claim(ctx, tx, event.Actor.RunID, card.ID)
	case given && !card.Parked() && !card.Blocked:
		return []run.Trigger{aimed(about, run.Assigned, assigneeID)}, run.GiveBack(ctx, tx, event.Actor, assigneeID, card.ID)
	case given:
		about.Hold = "It starts when the card moves into a working column."
		if !card.Parked() {
			about.Hold = "It starts when the card's blockers are done."
		}
		return []run.Trigger{aimed(about, run.Assigned, assigneeID)}, nil
	case isOpen(before) && !isOpen(card):
		return nil, run.SetAside(ctx, tx, event.Actor, assigneeID, card.ID)
	case before.Blocked && !card.Blocked && isOpen(card):
		// The run acts for whoever gave the card, but still counts as a hand-off if an agent freed it.
		giver, err := access.LoadStanding(ctx, tx, tx.WorkspaceID, *card.AssignedByID)
		about.By = access.Actor{WorkspaceID: tx.WorkspaceID, Self: giver, Requester: giver, RunID: event.Actor.RunID}
		about.Delayed = true
		return []run.Trigger{aimed(about, run.Assigned, assigneeID)}, err
	case before.Parked() && isOpen(card) && !card.Blocked:
		// The run acts for the mover, who may have fewer rights than whoever assigned it.
		return []run.Trigger{aimed(about, run.Moved, assigneeID)}, nil
	default:
		return nil, nil
	}
}

// isOpen reports whether a card is in a working column.
func isOpen(card board.Card) bool { return !card.Parked() && card.Column.Category != board.Done }

func onFormerAssignee(ctx context.Context, tx *journal.Tx, event board.CardEvent, about run.Trigger) ([]run.Trigger, error) {
	card, formerID := event.After, db.Text(event.Before.AssigneeID)
	if formerID == "" || formerID == db.Text(card.AssigneeID) {
		return nil, nil
	}
	if err := run.TakeAway(ctx, tx, event.Actor, formerID, card.ID); err != nil || card.Parked() {
		return nil, err
	}
	worked, err := run.HasWorkedOn(ctx, tx, formerID, card.ID)
	if err != nil || !worked {
		return nil, err
	}
	return []run.Trigger{aimed(about, run.Unassigned, formerID)}, nil
}
