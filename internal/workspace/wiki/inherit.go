package wiki

import (
	"context"

	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/people"
)

// PassOnPages is the journal subscriber that gives a deactivated person's pages to
// their heir, since there may be nobody else who can open them.
func PassOnPages(ctx context.Context, tx *journal.Tx, change journal.Change) error {
	departure, ok := change.Detail.(people.Deactivated)
	if !ok || departure.Heir == nil {
		return nil
	}
	owned, err := readPages(ctx, tx, selectPages(departure.By).Add("AND p.owner_id = ? ORDER BY p.updated_seq", change.SubjectID))
	for _, summary := range owned {
		page, err := summary.whole(ctx, tx)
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
