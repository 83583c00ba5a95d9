package board_test

import (
	"fmt"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	. "github.com/deskmate/deskmate/internal/app/apptest"
)

func refsAt(c Client, path string) string { return strings.Join(c.Get(path).Texts("items.#.ref"), " ") }

func TestPlanFieldsAreCheckedKeptAndFilteredOn(t *testing.T) {
	w := New(t)
	sprint := w.Owner.Post("projects/ORB/sprints", Fields{"name": "One", "starts_on": "2027-03-01", "ends_on": "2027-03-12"}).Text("id")
	w.Card(Fields{"add_labels": []string{"Bug", "100%_ui"}, "due_on": "2027-03-05", "estimate": 3, "sprint_id": sprint, "priority": "low"})
	w.Card(Fields{"add_labels": []string{"bug", "BUG", "Bugs"}, "due_on": "2027-04-01", "parent": "orb-1", "assignee_id": w.Owner.ID})
	w.Card(Fields{"estimate": 5, "sprint_id": sprint, "column": "done", "priority": "urgent"})
	require.Equal(t, []string{"Bug", "Bugs"}, w.Owner.Get("cards/ORB-2").Texts("labels"))
	require.Equal(t, []string{"100%_ui", "Bug", "Bugs"}, w.Owner.Get("projects/ORB/labels").Texts("items"))
	for filter, wanted := range map[string]string{
		"label=Bug": "ORB-1 ORB-2", "label=Bugs": "ORB-2", "label=%25": "", "due_by=2027-03-31": "ORB-1", "parent=ORB-1": "ORB-2",
		"sprint_id=none": "ORB-2", "assignee_id=none&sprint_id=" + sprint: "ORB-1 ORB-3", "priority=urgent": "ORB-3",
	} {
		list := w.Owner.Get("projects/ORB/cards?" + filter)
		require.Equal(t, wanted, strings.Join(list.Texts("items.#.ref"), " "), filter)
		require.EqualValues(t, len(strings.Fields(wanted)), w.Owner.Get("cards?"+filter).Get("total").Int(), filter)
	}
	require.Equal(t, []string{"2", "1", "8", "5"}, w.Owner.Get("projects/ORB/sprints").Texts("items.0.[cards,cards_done,points,points_done]"))
	for cause, changes := range map[string]Fields{
		"not a day": {"due_on": "2027-02-30"}, "0 to 1000": {"estimate": -1}, "no such sprint": {"sprint_id": "x"},
		"circle": {"parent": "ORB-2"}, "has no card": {"add_blockers": []string{"ORB-9"}}, "label cannot be empty": {"add_labels": []string{" "}},
	} {
		w.Owner.Refused(422, cause, "PATCH cards/ORB-1", changes)
	}
	w.Owner.Patch("cards/ORB-1", Fields{"remove_labels": []string{"BUG"}, "due_on": nil})
	w.Owner.Delete("projects/ORB/sprints/" + sprint)
	require.Equal(t, []string{"100%_ui", "", ""}, w.Owner.Get("cards/ORB-1").Texts("[labels.0,due_on,sprint_id]"))
}

func TestCardsAreFoundAcrossVisibleProjectsInEachOrder(t *testing.T) {
	w := New(t)
	w.Owner.Post("projects", Fields{"key": "SEC", "name": "Secret"})
	sam := w.Person("sam", "member", "ORB")
	w.Owner.Post("projects/SEC/cards", Fields{"title": "Hidden", "priority": "urgent"})
	for _, fields := range []Fields{{"due_on": "2027-05-01"}, {"priority": "high", "column": "review", "assignee_id": sam.ID}, {"due_on": "2027-04-01"}} {
		w.Advance(time.Minute)
		w.Card(fields)
	}
	for order, wanted := range map[string]string{"priority": "ORB-2 ORB-1 ORB-3", "due_on": "ORB-3 ORB-1 ORB-2", "created": "ORB-3 ORB-2 ORB-1"} {
		first := sam.Get("cards?limit=2&sort=" + order)
		rest := refsAt(sam, "cards?sort="+order+"&cursor="+url.QueryEscape(first.Text("next_cursor")))
		require.Equal(t, wanted, strings.Join(append(first.Texts("items.#.ref"), rest), " "), order)
	}
	require.Equal(t, "", refsAt(sam, "cards?project=SEC"))
	require.Equal(t, "ORB-2", refsAt(w.Owner, "cards?category=review,done&assigned_by_id="+w.Owner.ID))
}

func TestABulkEditChangesAllOrNone(t *testing.T) {
	w := New(t)
	refs := []string{w.Card(nil), w.Card(nil)}
	w.Owner.Refused(404, "Nothing was changed. ORB-9", "PATCH cards", Fields{"refs": append(refs, "ORB-9"), "changes": Fields{"priority": "high"}})
	require.Empty(t, refsAt(w.Owner, "cards?priority=high"))
	for _, slow := range []Fields{{"description": "Text"}, {"parent": refs[0]}, {"add_blockers": refs[:1]}} {
		w.Owner.Refused(422, "one card at a time", "PATCH cards", Fields{"refs": refs[1:], "changes": slow})
	}
	w.Owner.Patch("cards", Fields{"refs": refs, "changes": Fields{"column": "review", "add_labels": []string{"Bug"}}})
	require.Equal(t, "ORB-1 ORB-2", refsAt(w.Owner, "cards?label=Bug&category=review"))
}

func TestABlockedCardWaitsForItsLastBlockerAndThenRunsForItsGiver(t *testing.T) {
	w := New(t)
	ada, sam := w.Agent("ada", nil), w.Person("sam", "member", "ORB")
	one, two := w.Card(nil), w.Card(nil)
	ref := sam.Post("projects/ORB/cards", Fields{"title": "Later", "assignee_id": ada, "add_blockers": []string{one, two}}).Text("ref")
	w.Owner.Refused(422, "circle", "PATCH cards/"+one, Fields{"add_blockers": []string{ref}})
	w.Owner.Patch("cards/"+one, Fields{"column": "done"})
	require.True(t, sam.Get("cards/"+ref).Get("blocked").Bool())
	require.Empty(t, w.Runs(ada))
	w.Owner.Patch("cards/"+two, Fields{"archived": true})
	require.Equal(t, sam.ID, w.Ended(ada, 1)[0].Text("requester_id"))
	w.Owner.Patch("cards/"+one, Fields{"column": "todo"})
	require.True(t, sam.Get("cards/"+ref).Get("blocked").Bool())
}

func TestATransferredCardTakesAllItHoldsOutOfTheOldProjectsSight(t *testing.T) {
	w := New(t)
	w.Owner.Post("projects", Fields{"key": "SEC", "name": "Secret"})
	sam, kim := w.Person("sam", "member", "ORB"), w.Person("kim", "member", "SEC")
	ref := w.Card(Fields{"title": "Walrus", "column": "review", "add_labels": []string{"Bug"}, "assignee_id": sam.ID})
	child := w.Card(Fields{"parent": ref})
	w.Owner.Post("cards/"+ref+"/comments", Fields{"body": "A walrus, @sam"})
	transfer, to := "POST cards/"+ref+"/transfer", Fields{"project": "sec"}
	sam.Refused(404, "project", transfer, to)
	w.Owner.Refused(409, "Remove those links", transfer, to)
	w.Owner.Patch("cards/"+child, Fields{"parent": nil})
	w.Owner.Refused(422, "not a member of SEC", transfer, to)
	w.Owner.Patch("cards/"+ref, Fields{"assignee_id": nil})
	live := sam.Listen()
	w.Owner.Post("cards/"+ref+"/transfer", to)

	require.Equal(t, []string{"SEC-1", "Review", "Bug"}, kim.Get("cards/"+ref).Texts("[ref,column.name,labels.0]"))
	require.Len(t, kim.Get("cards/"+ref+"/comments").Texts("items"), 1)
	sam.Refused(404, "card", "GET cards/"+ref, nil)
	live.Wait("card.removed", ref)
	w.Indexed()
	require.Equal(t, []int{2, 0, 0}, []int{len(kim.Search("walrus").Texts("items")), len(sam.Search("walrus").Texts("items")), len(sam.Get("inbox").Texts("items"))})
	require.Equal(t, "[0,1,0,0,0,0] [0,0,0,1,0,0]", fmt.Sprint(sam.Get("projects/ORB").Get("columns.#.card_count").Raw, " ", kim.Get("projects/SEC").Get("columns.#.card_count").Raw))
	require.NotContains(t, live.String(), "SEC-1")
}

func TestViewsAreSharedAndDeletedByTheirMakerOrAManager(t *testing.T) {
	w := New(t)
	sam, kim := w.Person("sam", "member", "ORB"), w.Person("kim", "member", "ORB")
	path := "projects/ORB/views/" + sam.Post("projects/ORB/views", Fields{"name": "Bugs", "layout": "list", "query": "label=Bug"}).Text("id")
	kim.Refused(403, "settings", "DELETE "+path, nil)
	require.Equal(t, []string{"label=Bug"}, kim.Get("projects/ORB/views").Texts("items.#.query"))
	sam.Delete(path)
	require.Empty(t, kim.Get("projects/ORB/views").Texts("items"))
}
