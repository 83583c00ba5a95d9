package cardfiles_test

import (
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	. "github.com/deskmate/deskmate/internal/app/apptest"
)

func TestACardsFileIsSeenAndFoundByThoseWhoSeeTheCard(t *testing.T) {
	w := New(t)
	ref, mia, outsider := w.Card(nil), w.Person("mia", "reader", "ORB"), w.Person("otto", "member")
	inside, outside := mia.Listen(), outsider.Listen()
	id := w.Owner.Upload("budget.csv", []byte("item;cost\nzeppelin;12")).Text("id")
	Until(t, "it is read", func() bool { return w.Owner.Get("files/"+id+"/text").Text("status") == "ready" })
	w.Indexed()
	require.Empty(t, w.Owner.Search("zeppelin").Texts("items"), "an upload is not found until it is attached")

	w.Owner.Post("cards/"+ref+"/files", Fields{"file_id": id})
	inside.Wait("file.attached", "budget.csv")
	w.Indexed()
	require.Equal(t, []string{id}, mia.Get("cards/"+ref+"/files").Texts("items.#.id"))
	require.Contains(t, mia.Get("files/"+id+"/text").Text("text"), "zeppelin")
	for _, query := range []string{"zeppelin", "budget"} {
		require.Equal(t, []any{"file", "budget.csv", "cards/" + ref}, mia.Search(query).Get("items.0.[kind,title,path]").Value())
		require.Empty(t, outsider.Search(query).Texts("items"))
	}

	outsider.Refused(404, "The card", "GET cards/"+ref+"/files", nil)
	outsider.Refused(404, "That file", "GET files/"+id+"/content", nil)
	w.Person("last", "member")
	outside.Wait("member.created", "last")
	require.Empty(t, outside.Events("file."))

	w.Owner.Delete("projects/ORB/members/" + mia.ID)
	mia.Refused(404, "That file", "GET files/"+id+"/content", nil)
}

func TestOnlyYourOwnWaitingUploadCanBeAttached(t *testing.T) {
	w := New(t)
	attach, mia, rea := "POST cards/"+w.Card(nil)+"/files", w.Person("mia", "commenter", "ORB"), w.Person("rea", "reader", "ORB")
	hers := Fields{"file_id": mia.Upload("a.txt", nil).Text("id")}
	w.Owner.Refused(422, "not an upload of yours", attach, hers)
	mia.Post("cards/"+w.Card(nil)+"/files", hers)
	mia.Refused(422, "not an upload of yours", attach, hers)
	rea.Refused(403, "may not comment", attach, Fields{"file_id": rea.Upload("b.txt", nil).Text("id")})
}

func TestADeletedFileLeavesNoTrace(t *testing.T) {
	w := New(t)
	list, mia := "cards/"+w.Card(nil)+"/files", w.Person("mia", "commenter", "ORB")
	id := w.Owner.Post(list, Fields{"file_id": w.Owner.Upload("salaries.txt", []byte("zeppelin")).Text("id")}).Text("id")
	mia.Refused(403, "may not change", "DELETE "+list+"/"+id, nil)
	w.Owner.Refused(404, "That file", "DELETE cards/"+w.Card(nil)+"/files/"+id, nil)
	w.Owner.Delete(list + "/" + id)
	mia.Delete(list + "/" + mia.Post(list, Fields{"file_id": mia.Upload("hers.txt", nil).Text("id")}).Text("id"))

	w.Owner.Refused(404, "That file", "GET files/"+id+"/text", nil)
	w.Indexed()
	require.Empty(t, w.Owner.Search("salaries").Texts("items"))
	replay := w.Owner.Replay()
	replay.Wait("file.removed", id)
	require.NotContains(t, replay.String(), "salaries")
	Until(t, "the blobs are gone", func() bool {
		blobs, err := filepath.Glob(filepath.Join(w.Config.DataDir, "files", "*", "*"))
		return err == nil && len(blobs) == 0
	})
}

func TestAnAttachedFileIsNotPruned(t *testing.T) {
	w := New(t)
	kept, abandoned := w.Owner.Upload("kept.txt", []byte("kept")).Text("id"), w.Owner.Upload("left.txt", nil).Text("id")
	w.Owner.Post("cards/"+w.Card(nil)+"/files", Fields{"file_id": kept})
	w.Advance(7 * 24 * time.Hour)
	Until(t, "the other is pruned", func() bool {
		w.Advance(time.Minute)
		return w.Owner.Do("GET", "files/"+abandoned, nil).Status == 404
	})
	require.Equal(t, "kept", w.Owner.Get("files/"+kept+"/content").Body)
}
