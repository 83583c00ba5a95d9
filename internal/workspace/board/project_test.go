package board_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	. "github.com/deskmate/deskmate/internal/app/apptest"
)

func TestColumnsAreAddedRenamedMovedAndDeleted(t *testing.T) {
	w := New(t)
	names := func(project Response) []string { return project.Texts("columns.#.name") }
	require.Equal(t, []string{"Backlog", "Todo", "In progress", "Review", "QA", "Done", "Cancelled"},
		names(w.Owner.Post("projects/ORB/columns", Fields{"name": "QA", "category": "review"})))
	w.Owner.Refused(422, "already has a column", "POST projects/ORB/columns", Fields{"name": "qa", "category": "todo"})
	w.Owner.Refused(422, "from 0 to 6", "PATCH projects/ORB/columns/qa", Fields{"position": 7})
	w.Owner.Patch("projects/ORB/columns/qa", Fields{"name": "Prüfung", "position": 0})

	w.Owner.Patch("cards/"+w.Card(Fields{"column": "PRÜFUNG"}), Fields{"archived": true})
	w.Owner.Refused(409, "still holds cards", "DELETE projects/ORB/columns/prüfung", nil)
	w.Owner.Delete("projects/ORB/columns/todo")
	require.Equal(t, []string{"Prüfung", "Backlog", "In progress", "Review", "Done", "Cancelled"}, names(w.Owner.Get("projects/ORB")))
	require.Equal(t, "Prüfung", w.Owner.Get("cards/"+w.Card(nil)).Text("column.name"))
}

func TestProjectSettingsAreChecked(t *testing.T) {
	w := New(t)
	w.Owner.Refused(409, "ORB is taken", "POST projects", Fields{"key": "orb", "name": "Again"})
	w.Owner.Refused(422, "such as ORB", "POST projects", Fields{"key": "A-1", "name": "Dash"})
	for _, zone := range []string{"Mars/Base", "Local", "localtime", "./UTC", "Europe//Paris", "right/UTC"} {
		w.Owner.Refused(422, "not a time zone", "PATCH projects/ORB", Fields{"time_zone": zone})
	}
	w.Owner.Patch("projects/ORB", Fields{"time_zone": "Asia/Tokyo"})
	require.Equal(t, []string{"Orbit", "Asia/Tokyo"}, w.Owner.Get("projects/ORB").Texts("[name,time_zone]"))
	w.Owner.Refused(422, "guest", "PUT projects/ORB/members/"+w.Person("gus", "guest").ID, nil)
}

func TestAProjectIsHiddenFromThoseOutsideIt(t *testing.T) {
	w := New(t)
	ref := w.Card(nil)
	comment := w.Owner.Post("cards/"+ref+"/comments", Fields{"body": "Hello"}).Text("id")
	otto := w.Person("otto", "manager")
	require.Empty(t, otto.Get("projects").Texts("items"))
	for request, body := range map[string]any{
		"GET projects/ORB": nil, "GET projects/ORB/cards": nil, "PATCH projects/ORB": Fields{"name": "Mine"},
		"POST projects/ORB/cards": Fields{"title": "A"}, "PUT projects/ORB/members/" + otto.ID: nil, "DELETE projects/ORB/columns/done": nil,
		"GET cards/" + ref: nil, "PATCH cards/" + ref: Fields{"title": "B"}, "GET cards/" + ref + "/comments": nil,
		"GET cards/" + ref + "/activity": nil, "GET cards/" + ref + "/runs": nil, "GET runs?card=" + ref: nil,
		"POST cards/" + ref + "/comments": Fields{"body": "C"}, "DELETE cards/" + ref + "/comments/" + comment: nil,
	} {
		otto.Refused(404, "does not exist, or you may not see it", request, body)
	}
	otto.Post("projects", Fields{"key": "OWN", "name": "Own"})
	require.Equal(t, []string{"OWN"}, otto.Get("projects").Texts("items.#.key"))
	require.Equal(t, []string{"ORB", "OWN"}, w.Person("adam", "administrator").Get("projects").Texts("items.#.key"))
}

func TestRolesBoundWhatMembersOfAProjectDo(t *testing.T) {
	w := New(t)
	path := "cards/" + w.Card(nil)
	rita, cleo, sam := w.Person("rita", "reader", "ORB"), w.Person("cleo", "commenter", "ORB"), w.Person("sam", "member", "ORB")
	rita.Get(path)
	rita.Refused(403, "may not comment", "POST "+path+"/comments", Fields{"body": "Hi"})
	cleo.Post(path+"/comments", Fields{"body": "Hi"})
	cleo.Refused(403, "may not change or move", "PATCH "+path, Fields{"column": "done"})
	cleo.Refused(403, "may not create cards", "POST projects/ORB/cards", Fields{"title": "A"})
	sam.Patch(path, Fields{"column": "done"})
	sam.Refused(403, "project's settings", "DELETE projects/ORB/members/"+rita.ID, nil)
	sam.Refused(403, "create projects", "POST projects", Fields{"key": "NEW", "name": "New"})
}

func TestACategoryListsAllItsColumns(t *testing.T) {
	w := New(t)
	w.Owner.Patch("projects/ORB/columns/review", Fields{"name": "Code review"})
	w.Owner.Post("projects/ORB/columns", Fields{"name": "QA", "category": "review"})
	second, first := w.Card(Fields{"column": "qa"}), w.Card(Fields{"column": "review"})
	require.Equal(t, []string{first, second}, w.Owner.Get("projects/ORB/cards?column=review").Texts("items.#.ref"))
}

func TestAnIDWithANulInItFindsNothing(t *testing.T) {
	w := New(t)
	sam := w.Person("sam", "member", "ORB")
	w.Owner.Refused(404, "member", "DELETE projects/ORB/members/"+sam.ID+"%00", nil)
	w.Owner.Refused(404, "project", "POST projects/ORB%00/cards", Fields{"title": "A"})
	w.Owner.Refused(422, "not a member", "POST projects/ORB/cards", Fields{"title": "A", "assignee_id": sam.ID + "\x00"})
}

func TestANewGuestLeavesAllProjectsAndAnswersForNoAgent(t *testing.T) {
	w := New(t)
	sam := w.Person("sam", "member", "ORB")
	ada := w.Agent("ada", Fields{"accountable_id": sam.ID})
	w.Owner.Refused(409, "accountable person for @ada", "PATCH members/"+sam.ID, Fields{"role": "guest"})
	sam.Get("projects/ORB")
	w.Owner.Patch("agents/"+ada, Fields{"accountable_id": w.Owner.ID})
	w.Owner.Patch("members/"+sam.ID, Fields{"role": "guest"})
	w.Owner.Patch("members/"+sam.ID, Fields{"role": "member"})
	require.Empty(t, sam.Get("projects").Texts("items"))
}
