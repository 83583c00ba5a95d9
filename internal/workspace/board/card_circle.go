package board

import (
	"context"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/workspace/board/store"
)

// maxReach bounds the cards that one change reads in search of a circle, since
// the workspace's other writes wait meanwhile.
const maxReach = 1000

// A relation is a kind of link between cards, named by the field that sets it.
type relation string

const (
	partOf   relation = "parent"
	waitsFor relation = "add_blockers"
)

type link struct {
	relation relation
	to       string
}

// A circleCheck vets all the links that one change gives a card.
type circleCheck struct {
	card *Card
	// followed is shared by the change's links, so none is followed twice.
	followed map[link]bool
}

func newCircleCheck(card *Card) circleCheck { return circleCheck{card, map[link]bool{}} }

// relative returns the reference of another card in the project, unless following
// links from there leads back to the changed card.
func (c circleCheck) relative(ctx context.Context, q db.Querier, actor access.Actor, by relation, ref string) (string, error) {
	field := string(by)
	first, err := GetCard(ctx, q, actor, ref)
	if fault.Is(err, fault.KindNotFound) || err == nil && first.ProjectID != c.card.ProjectID {
		return "", fault.Invalid(field, "%s has no card %.40s.", c.card.ProjectKey, ref)
	}
	for ahead := []string{first.Ref}; err == nil && len(ahead) > 0; ahead = ahead[1:] {
		next := link{by, ahead[0]}
		switch {
		case next.to == c.card.Ref:
			return "", fault.Invalid(field, "That would make a circle: %s leads back to %s.", first.Ref, c.card.Ref)
		case c.followed[next]:
			continue
		case len(c.followed) == maxReach:
			return "", fault.Invalid(field, "With %s, this change links to more than %d cards, counting those that they depend on.", first.Ref, maxReach)
		}
		c.followed[next] = true
		var further []string
		further, err = c.follow(ctx, q, next)
		ahead = append(ahead, further...)
	}
	return first.Ref, err
}

func (c circleCheck) follow(ctx context.Context, q db.Querier, along link) ([]string, error) {
	_, number := splitRef(along.to)
	row, err := store.New(q).CardLinks(ctx, store.CardLinksParams{ProjectID: c.card.ProjectID, Number: number})
	switch {
	case along.relation == waitsFor:
		return unpacked(row.Blockers), err
	case row.Parent != nil:
		return []string{*row.Parent}, err
	default:
		return nil, err
	}
}
