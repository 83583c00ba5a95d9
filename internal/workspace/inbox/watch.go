package inbox

import (
	"context"
	"slices"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/board"
	"github.com/deskmate/deskmate/internal/workspace/inbox/store"
)

// A Watch says whether a person is told of a card's comments.
type Watch struct {
	Watching bool `json:"watching"`
}

// GetWatch reports whether the actor watches a card.
func GetWatch(ctx context.Context, q db.Querier, actor access.Actor, ref string) (Watch, error) {
	card, err := board.GetCard(ctx, q, actor, ref)
	if err != nil {
		return Watch{}, err
	}
	watchers, err := watchersOf(ctx, q, card.CardSummary)
	return Watch{Watching: slices.Contains(watchers, actor.Self.ID)}, err
}

// SetWatch has the actor watch a card that they see, or stop.
func SetWatch(ctx context.Context, tx *journal.Tx, actor access.Actor, ref string, watch Watch) (Watch, error) {
	card, err := board.GetCard(ctx, tx, actor, ref)
	if err != nil {
		return Watch{}, err
	}
	if err := store.New(tx).SetWatching(ctx, store.SetWatchingParams{CardID: card.ID, MemberID: actor.Self.ID, Watching: watch.Watching}); err != nil {
		return Watch{}, err
	}
	return watch, announce(ctx, tx, actor.Self.ID)
}

// watchersOf starts from those who made, hold or gave the card.
func watchersOf(ctx context.Context, q db.Querier, card board.CardSummary) ([]string, error) {
	watchers := []string{card.CreatedByID, db.Text(card.AssigneeID), db.Text(card.AssignedByID)}
	choices, err := store.New(q).WatchChoices(ctx, card.ID)
	for _, choice := range choices {
		if watchers = slices.DeleteFunc(watchers, func(id string) bool { return id == choice.MemberID }); choice.Watching {
			watchers = append(watchers, choice.MemberID)
		}
	}
	return watchers, err
}
