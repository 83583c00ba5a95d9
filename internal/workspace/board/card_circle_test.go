package board_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	. "github.com/deskmate/deskmate/internal/app/apptest"
)

func TestOneChangeFollowsAThousandLinksInAll(t *testing.T) {
	w := New(t)
	// Each tree is a card and the 530 that it waits for.
	tree := func() string {
		var branches []string
		for range 5 {
			branches = append(branches, waitingFor(w, 5, func() string {
				return waitingFor(w, 20, func() string { return w.Card(nil) })
			}))
		}
		return w.Card(Fields{"add_blockers": branches})
	}
	one, other, card := tree(), tree(), "cards/"+w.Card(nil)
	w.Owner.Refused(422, "more than 1000 cards", "PATCH "+card, Fields{"add_blockers": []string{one, other}})
	require.Empty(t, w.Owner.Get(card).Texts("blockers"))

	// What several blockers have in common counts once.
	alike := waitingFor(w, 20, func() string { return w.Card(Fields{"add_blockers": []string{one}}) })
	require.Len(t, w.Owner.Get("cards/"+alike).Texts("blockers"), 20)
	w.Owner.Refused(422, "circle", "PATCH cards/ORB-1", Fields{"add_blockers": []string{"ORB-2", alike}})
}

func TestAParentDoesNotHideACircleOfBlockers(t *testing.T) {
	w := New(t)
	first := w.Card(nil)
	second := w.Card(Fields{"add_blockers": []string{first}})
	w.Owner.Refused(422, "circle", "PATCH cards/"+first, Fields{"parent": second, "add_blockers": []string{second}})
}

func waitingFor(w *Workspace, count int, newBlocker func() string) string {
	blockers := make([]string, count)
	for i := range blockers {
		blockers[i] = newBlocker()
	}
	return w.Card(Fields{"add_blockers": blockers})
}
