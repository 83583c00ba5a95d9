package board

import (
	"context"

	"github.com/deskmate/deskmate/internal/platform/input"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/board/store"
	"github.com/deskmate/deskmate/internal/workspace/people"
)

// PassOnCards is the journal subscriber that gives a deactivated person's unfinished
// cards to their heir. A card that the heir cannot see is left with nobody.
func PassOnCards(ctx context.Context, tx *journal.Tx, change journal.Change) error {
	event, ok := change.Detail.(people.Deactivated)
	if !ok || event.Heir == nil {
		return nil
	}
	cards, err := store.New(tx).UnfinishedCardsOf(ctx, change.SubjectID)
	for _, card := range cards {
		assignee := input.Set("")
		if event.Heir.SeesProject(card.ProjectID) {
			assignee.Value = event.Heir.ID
		}
		if _, err := UpdateCard(ctx, tx, event.By, refOf(card.Key, card.Number), CardChanges{AssigneeID: assignee}); err != nil {
			return err
		}
	}
	return err
}
