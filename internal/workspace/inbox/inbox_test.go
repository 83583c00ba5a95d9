package inbox_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	. "github.com/deskmate/deskmate/internal/app/apptest"
	"github.com/deskmate/deskmate/internal/outside/model/modeltest"
)

func kinds(c Client) string { return strings.Join(c.Get("inbox").Texts("items.#.kind"), " ") }

func TestEachPersonIsToldOnceAndNeverOfTheirOwnDoing(t *testing.T) {
	w := New(t)
	sam, kim, otto := w.Person("sam", "member", "ORB"), w.Person("kim", "member", "ORB"), w.Person("otto", "member")
	live := sam.Listen()
	ref := w.Card(Fields{"assignee_id": sam.ID, "description": "@sam @kim @otto @olive"})
	comments := "cards/" + ref + "/comments"
	thread := kim.Post(comments, Fields{"body": "A question"}).Text("id")
	sam.Post(comments, Fields{"body": "An\nanswer, @olive", "parent_id": thread})
	sam.Patch("cards/"+ref, Fields{"column": "review", "description": "@kim again"})

	require.Equal(t, "comment assignment", kinds(sam))
	require.Equal(t, "reply mention", kinds(kim))
	require.Equal(t, "review mention comment", kinds(w.Owner))
	require.Equal(t, []string{sam.ID, ref + ": Write the launch note", "An answer, @olive"}, kim.Get("inbox").Texts("items.0.[actor_id,title,excerpt]"))
	w.Owner.Put("projects/ORB/members/"+otto.ID, nil)
	require.Empty(t, kinds(otto))
	live.Wait("inbox.updated", sam.ID)
	require.NotContains(t, live.String(), `"member_id":"`+kim.ID)
}

func TestWatchingOverridesWhoIsToldOfComments(t *testing.T) {
	w := New(t)
	sam, kim := w.Person("sam", "reader", "ORB"), w.Person("kim", "member", "ORB")
	card := "cards/" + w.Card(nil)
	require.Equal(t, []bool{true, false}, []bool{w.Owner.Get(card + "/watch").Get("watching").Bool(), sam.Get(card + "/watch").Get("watching").Bool()})
	sam.Put(card+"/watch", Fields{"watching": true})
	w.Owner.Put(card+"/watch", Fields{"watching": false})
	kim.Post(card+"/comments", Fields{"body": "News"})
	kim.Post(card+"/comments", Fields{"body": "For @olive"})
	require.Equal(t, []string{"comment comment", "mention"}, []string{kinds(sam), kinds(w.Owner)})
	w.Person("otto", "member").Refused(404, "card", "PUT "+card+"/watch", Fields{"watching": true})
}

func TestItemsFollowEditsDeletionsAndRights(t *testing.T) {
	w := New(t)
	sam := w.Person("sam", "member", "ORB")
	comments := "cards/" + w.Card(Fields{"assignee_id": sam.ID}) + "/comments"
	comment := comments + "/" + w.Owner.Post(comments, Fields{"body": "@sam it is hunter2"}).Text("id")
	w.Owner.Patch(comment, Fields{"body": "@sam ask me"})
	require.Equal(t, []string{"@sam ask me", ""}, sam.Get("inbox").Texts("items.#.excerpt"))
	w.Owner.Delete(comment)
	require.Equal(t, "assignment", kinds(sam))
	id := sam.Get("inbox").Text("items.0.id")
	w.Owner.Delete("projects/ORB/members/" + sam.ID)
	require.JSONEq(t, `{"items":[],"next_cursor":null,"unread":0}`, sam.Get("inbox").Body)
	sam.Refused(404, "item", "PATCH inbox/"+id, Fields{"read": true})
}

func TestMarkingAllAsReadSparesWhatCameLater(t *testing.T) {
	w := New(t)
	sam := w.Person("sam", "member", "ORB")
	for range 4 {
		w.Card(Fields{"assignee_id": sam.ID})
	}
	ids := sam.Get("inbox").Texts("items.#.id")
	w.Owner.Refused(404, "item", "PATCH inbox/"+ids[0], Fields{"read": true})
	sam.Post("inbox/read", Fields{"up_to": ids[1]})
	sam.Patch("inbox/"+ids[3], Fields{"read": false})
	first := sam.Get("inbox?unread=true&limit=1")
	require.Equal(t, []string{"2", ids[0]}, first.Texts("[unread,items.0.id]"))
	require.Equal(t, ids[3:], sam.Get("inbox?unread=true&cursor="+first.Text("next_cursor")).Texts("items.#.id"))
}

func TestAnAgentsWorkAndFailuresReachThoseWhoAnswerForThem(t *testing.T) {
	w := New(t)
	sam, ada := w.Person("sam", "member", "ORB"), w.Agent("ada", nil)
	w.Model.Script(modeltest.Use("update_card", Fields{"ref": "ORB-1", "column": "review"}), modeltest.Say("Done."))
	sam.Post("projects/ORB/cards", Fields{"title": "One", "assignee_id": ada})
	w.Ended(ada, 1)
	w.Model.RequireKey("another key")
	sam.Post("projects/ORB/cards", Fields{"title": "Two", "assignee_id": ada})
	failed := w.Ended(ada, 2)[1]
	require.Equal(t, "failure comment review", kinds(sam))
	require.Equal(t, []string{"runs/" + failed.Text("id")}, w.Owner.Get("inbox").Texts("items.#.path"))
}

func TestItemsFollowTheRenamingOfPagesAndCards(t *testing.T) {
	w := New(t)
	sam := w.Person("sam", "member", "ORB")
	ref := w.Card(Fields{"assignee_id": sam.ID})
	page := "pages/" + w.Owner.Post("pages", Fields{"title": "Old", "body": "@sam", "published": true}).Text("id")
	w.Owner.Post(page+"/comments", Fields{"body": "@sam"})
	w.Owner.Patch(page, Fields{"title": "New page"})
	w.Owner.Patch("cards/"+ref, Fields{"title": "New card"})
	require.Equal(t, []string{"New page", "New page", ref + ": New card"}, sam.Get("inbox").Texts("items.#.title"))
}
