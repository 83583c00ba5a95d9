package board_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	. "github.com/deskmate/deskmate/internal/app/apptest"
)

func TestReactionsToACardAreNoEditAndOutlastOne(t *testing.T) {
	w := New(t)
	sam := w.Person("sam", "commenter", "ORB")
	card := "cards/" + w.Card(nil)
	updatedAt := sam.Get(card).Text("updated_at")
	require.Equal(t, "[]", sam.Get(card).Text("reactions"))
	w.Advance(time.Minute)
	live := w.Owner.Listen()

	sam.Put(card+"/reactions/🎉", nil)
	sam.Put(card+"/reactions/🎉", nil)
	sam.Delete(card + "/reactions/👀")
	require.Equal(t, []string{sam.ID, w.Owner.ID}, w.Owner.Put(card+"/reactions/🎉", nil).Texts("items.0.member_ids"))
	require.Equal(t, "ORB-1", live.Wait("reactions.updated", w.Owner.ID).Get("reactions.card_ref").String())
	require.Len(t, live.Events("reactions."), 2)
	require.Equal(t, updatedAt, sam.Get(card).Text("updated_at"))
	require.Empty(t, sam.Get(card+"/activity").Texts("items"))

	w.Owner.Patch(card, Fields{"title": "Edited", "column": "review"})
	require.Equal(t, []string{w.Owner.ID}, sam.Delete(card+"/reactions/🎉").Texts("items.0.member_ids"))
	require.Equal(t, "[]", w.Owner.Delete(card+"/reactions/🎉").Text("items"))

	sam.Refused(422, "one emoji", "PUT "+card+"/reactions/yes", nil)
	for i := range 30 {
		sam.Put(card+"/reactions/"+string('😀'+rune(i)), nil)
	}
	sam.Refused(409, "30 different", "PUT "+card+"/reactions/🚀", nil)
	w.Owner.Put(card+"/reactions/😀", nil)
	require.Equal(t, []string{sam.ID, w.Owner.ID}, sam.Get(card).Texts("reactions.0.member_ids"))
}

func TestReactionsToACommentWakeNobodyAndGoWithIt(t *testing.T) {
	w := New(t)
	ada := w.Agent("ada", nil)
	comments := "cards/" + w.Card(Fields{"assignee_id": ada}) + "/comments"
	w.Ended(ada, 1)
	id := w.Owner.Get(comments).Text("items.0.id")
	require.Equal(t, id, w.Owner.Put(comments+"/"+id+"/reactions/👍", nil).Text("comment_id"))
	require.Equal(t, []string{"👍", ""}, w.Owner.Get(comments).Texts("items.0.[reactions.0.emoji,edited_at]"))
	require.Len(t, w.Runs(ada), 1)

	comments = "cards/" + w.Card(nil) + "/comments"
	w.Owner.Refused(404, "comment", "PUT "+comments+"/"+id+"/reactions/👍", nil)
	own := comments + "/" + w.Owner.Post(comments, Fields{"body": "Shipped"}).Text("id")
	w.Owner.Put(own+"/reactions/🚀", nil)
	w.Owner.Patch(own, Fields{"body": "Shipped today"})
	require.Equal(t, "🚀", w.Owner.Get(comments).Text("items.0.reactions.0.emoji"))
	require.Equal(t, "[]", w.Owner.Delete(own).Text("reactions"))
	require.Equal(t, "[]", w.Owner.Get(comments).Text("items.0.reactions"))
	w.Owner.Refused(409, "deleted", "PUT "+own+"/reactions/🚀", nil)
}

func TestReactingTakesTheRightToCommentOnAVisibleCard(t *testing.T) {
	w := New(t)
	reader, outsider := w.Person("rae", "reader", "ORB"), w.Person("otto", "member")
	card := "cards/" + w.Card(nil)
	comment := card + "/comments/" + w.Owner.Post(card+"/comments", Fields{"body": "Shipped"}).Text("id")
	live := outsider.Listen()
	for _, path := range []string{card, comment} {
		reader.Refused(403, "comment", "PUT "+path+"/reactions/🎉", nil)
		outsider.Refused(404, "ORB-1", "PUT "+path+"/reactions/🎉", nil)
		w.Owner.Put(path+"/reactions/🎉", nil)
	}
	w.Owner.Patch("members/"+w.Owner.ID, Fields{"title": "Founder"})
	live.Wait("member.updated", "Founder")
	require.Empty(t, live.Events("reactions."))
}
