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

const (
	maxBlockers = 20
	// maxReach bounds the search for a circle, which holds up the workspace's writes.
	maxReach = 1000
)

func (c *Card) setParent(ctx context.Context, tx *journal.Tx, actor access.Actor, ref string) error {
	if ref == "" {
		c.Parent = nil
		return nil
	}
	parent, err := c.relative(ctx, tx, actor, "parent", ref, func(card Card) []string {
		if card.Parent == nil {
			return nil
		}
		return []string{*card.Parent}
	})
	c.Parent = &parent
	return err
}

func (c *Card) setBlockers(ctx context.Context, tx *journal.Tx, actor access.Actor, added, removed []string) error {
	if len(added)+len(removed) == 0 {
		return nil
	}
	removed = db.Map(removed, cleanKey)
	blockers := slices.DeleteFunc(slices.Clone(c.Blockers), func(ref string) bool { return slices.Contains(removed, ref) })
	for _, ref := range added {
		blocker, err := c.relative(ctx, tx, actor, "add_blockers", ref, func(card Card) []string { return card.Blockers })
		if err != nil {
			return err
		}
		if !slices.Contains(blockers, blocker) {
			blockers = append(blockers, blocker)
		}
	}
	if c.Blockers = blockers; len(blockers) > maxBlockers {
		return fault.Invalid("add_blockers", "A card has at most %d blockers.", maxBlockers)
	}
	return c.checkBlocked(ctx, tx, actor)
}

// relative returns the reference of another card in the project, unless following
// links from there leads back to this one.
func (c *Card) relative(ctx context.Context, q db.Querier, actor access.Actor, field, ref string, links func(Card) []string) (string, error) {
	first, err := GetCard(ctx, q, actor, ref)
	if fault.Is(err, fault.KindNotFound) || err == nil && first.ProjectID != c.ProjectID {
		return "", fault.Invalid(field, "%s has no card %.40s.", c.ProjectKey, ref)
	}
	for reached, i := []string{first.Ref}, 0; err == nil && i < len(reached); i++ {
		if reached[i] == c.Ref {
			return "", fault.Invalid(field, "That would make a circle: %s leads back to %s.", first.Ref, c.Ref)
		}
		if i == maxReach {
			return "", fault.Invalid(field, "%s depends on more than %d cards.", first.Ref, maxReach)
		}
		var card Card
		card, err = GetCard(ctx, q, actor, reached[i])
		for _, next := range links(card) {
			if !slices.Contains(reached, next) {
				reached = append(reached, next)
			}
		}
	}
	return first.Ref, err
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
