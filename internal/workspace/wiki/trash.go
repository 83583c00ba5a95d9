package wiki

import (
	"cmp"
	"context"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/files"
	"github.com/deskmate/deskmate/internal/workspace/wiki/store"
)

// PageDeleted is the Detail of a page's deletion for good.
type PageDeleted struct{}

// DeletePage erases a page that is in the trash, with its versions, comments and files.
func DeletePage(ctx context.Context, tx *journal.Tx, actor access.Actor, id string) (PageSummary, error) {
	page, err := FindPage(ctx, tx, actor, id)
	if err != nil {
		return PageSummary{}, err
	}
	if err := cmp.Or(requirePerson(actor, "delete a page for good"), page.requireManager(actor)); err != nil {
		return PageSummary{}, err
	}
	if !page.Trashed {
		return PageSummary{}, fault.Conflict("", "Only a page in the trash can be deleted for good.")
	}
	if err := files.RemoveAll(ctx, tx, id); err != nil {
		return PageSummary{}, err
	}
	if err := store.New(tx).DeletePage(ctx, id); err != nil {
		return PageSummary{}, err
	}
	return page, tx.Append(ctx, page.change("page.deleted", actor, PageDeleted{}))
}

func (p *PageSummary) setTrashed(actor access.Actor, trashed *bool) error {
	if trashed == nil || *trashed == p.Trashed {
		return nil
	}
	p.Trashed, p.trashedByID = *trashed, nil
	if p.Trashed {
		p.trashedByID = &actor.Requester.ID
	}
	return p.requireManager(actor)
}
