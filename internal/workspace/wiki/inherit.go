package wiki

import (
	"context"

	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/people"
)

// PassOnDrafts is the journal subscriber that gives a deactivated person's drafts to
// their heir, since nobody else could open them.
func PassOnDrafts(ctx context.Context, tx *journal.Tx, change journal.Change) error {
	departure, ok := change.Detail.(people.Deactivated)
	if !ok || departure.Heir == nil {
		return nil
	}
	drafts, err := readPages(ctx, tx, selectPages(departure.By).Add("AND p.owner_id = ? AND NOT p.published ORDER BY p.updated_seq", change.SubjectID))
	for _, draft := range drafts {
		page, err := draft.whole(ctx, tx)
		if err != nil {
			return err
		}
		event := PageEvent{Actor: departure.By, Before: page, After: page}
		event.After.Owner = contributor(*departure.Heir)
		if err := event.record(ctx, tx, PageChanges{}); err != nil {
			return err
		}
	}
	return err
}
