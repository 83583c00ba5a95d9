package board_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	. "github.com/deskmate/deskmate/internal/app/apptest"
)

func TestCommentsWrittenInOneInstantPageInOrder(t *testing.T) {
	w := New(t)
	path := "cards/" + w.Card(nil) + "/comments"
	for i := range 5 {
		w.Owner.Post(path, Fields{"body": fmt.Sprint(i)})
	}
	first := w.Owner.Get(path + "?limit=3")
	second := w.Owner.Get(path + "?limit=3&cursor=" + first.Text("next_cursor"))
	require.Equal(t, []string{"0", "1", "2"}, first.Texts("items.#.body"))
	require.Equal(t, []string{"3", "4"}, second.Texts("items.#.body"))
	require.Empty(t, second.Text("next_cursor"))
	w.Owner.Refused(422, "cursor", "GET "+path+"?cursor=nonsense", nil)
	w.Owner.Refused(422, "limit", "GET "+path+"?limit=201", nil)
}

func TestThreadsAreOneLevelDeepAndStayOnTheirCard(t *testing.T) {
	w := New(t)
	path := "cards/" + w.Card(nil) + "/comments"
	root := w.Owner.Post(path, Fields{"body": "Root"}).Text("id")
	reply := w.Owner.Post(path, Fields{"body": "Reply", "parent_id": root}).Text("id")
	require.Equal(t, root, w.Owner.Post(path, Fields{"body": "To the reply", "parent_id": reply}).Text("parent_id"))
	w.Owner.Refused(422, "no such comment", "POST cards/"+w.Card(nil)+"/comments", Fields{"body": "Astray", "parent_id": root})
}

func TestADeletedCommentIsGoneFromTheJournalToo(t *testing.T) {
	w := New(t)
	sam, tom := w.Person("sam", "member", "ORB"), w.Person("tom", "member", "ORB")
	comments := "cards/" + w.Card(nil) + "/comments"
	path := comments + "/" + sam.Post(comments, Fields{"body": "The password is heron"}).Text("id")
	w.Owner.Refused(403, "Only its author", "PATCH "+path, Fields{"body": "Forged"})
	require.NotEmpty(t, sam.Patch(path, Fields{"body": "It is still heron"}).Text("edited_at"))
	tom.Refused(403, "others' comments", "DELETE "+path, nil)
	w.Owner.Delete(path)

	require.Equal(t, []string{"", "true"}, tom.Get(comments).Texts("items.0.[body,deleted]"))
	replayed := w.Owner.Replay()
	replayed.Wait("comment.deleted", "")
	require.NotContains(t, replayed.String(), "heron")
	sam.Refused(409, "deleted", "PATCH "+path, Fields{"body": "Back"})
}
