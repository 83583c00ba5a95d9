package board

import (
	"context"
	"slices"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/board/store"
)

// A card's parent and blockers are in its own project, so whoever sees it sees
// them, and they are held by reference.

const maxBlockers = 20

func (c *Card) setParent(ctx context.Context, tx *journal.Tx, actor access.Actor, circles circleCheck, ref string) error {
	if ref == "" {
		c.Parent = nil
		return nil
	}
	parent, err := circles.relative(ctx, tx, actor, partOf, ref)
	c.Parent = &parent
	return err
}

func (c *Card) setBlockers(ctx context.Context, tx *journal.Tx, actor access.Actor, circles circleCheck, added, removed []string) error {
	if len(added)+len(removed) == 0 {
		return nil
	}
	tooMany := fault.Invalid("add_blockers", "A card has at most %d blockers.", maxBlockers)
	if len(added) > maxBlockers {
		return tooMany
	}
	removed = db.Map(removed, cleanKey)
	blockers := slices.DeleteFunc(slices.Clone(c.Blockers), func(ref string) bool { return slices.Contains(removed, ref) })
	for _, ref := range added {
		blocker, err := circles.relative(ctx, tx, actor, waitsFor, ref)
		if err != nil {
			return err
		}
		if !slices.Contains(blockers, blocker) {
			blockers = append(blockers, blocker)
		}
	}
	if c.Blockers = blockers; len(blockers) > maxBlockers {
		return tooMany
	}
	return c.checkBlocked(ctx, tx, actor)
}

// reviewBlocked updates the cards that wait for one which has been settled or reopened.
func reviewBlocked(ctx context.Context, tx *journal.Tx, actor access.Actor, blocker CardSummary) error {
	numbers, err := store.New(tx).CardsBlockedBy(ctx, store.CardsBlockedByParams{ProjectID: blocker.ProjectID, Item: packed([]string{blocker.Ref})})
	for _, number := range numbers {
		if _, err := revise(ctx, tx, actor, refOf(blocker.ProjectKey, number), func(card *Card) error { return card.checkBlocked(ctx, tx, actor) }); err != nil {
			return err
		}
	}
	return err
}

func (c *Card) checkBlocked(ctx context.Context, q db.Querier, actor access.Actor) error {
	for _, ref := range c.Blockers {
		blocker, err := GetCard(ctx, q, actor, ref)
		if c.Blocked = !blocker.settled(); err != nil || c.Blocked {
			return err
		}
	}
	c.Blocked = false
	return nil
}

// settled reports whether nothing more will be done on the card.
func (c CardSummary) settled() bool {
	return c.Archived || c.Column.Category == Done || c.Column.Category == Cancelled
}
