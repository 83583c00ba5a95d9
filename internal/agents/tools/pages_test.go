package tools_test

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	. "github.com/deskmate/deskmate/internal/app/apptest"
	"github.com/deskmate/deskmate/internal/outside/model/modeltest"
)

func TestAttachedFilesAreImportedWhole(t *testing.T) {
	w := New(t)
	ada, sam := w.Agent("ada", nil), w.Person("sam", "member")
	var picture bytes.Buffer
	require.NoError(t, png.Encode(&picture, image.NewGray(image.Rect(0, 0, 8, 8))))
	long := "Ask @sam. " + strings.Repeat("The heron waits. ", 5000) + "The end."
	ids := []string{
		w.Owner.Upload("notes.txt", []byte(long)).Text("id"), w.Owner.Upload("sums.csv", []byte("a;b\n2*3*4;```\n")).Text("id"),
		w.Owner.Upload("chart.png", picture.Bytes()).Text("id"),
	}
	importing := func(i int, title, folder string) modeltest.Call {
		return modeltest.CallOf("import_file", Fields{"id": ids[i], "title": title, "folder": folder, "summary": "In short.", "publish": true, "owner": "sam"})
	}
	held := modeltest.Say("Imported.").Held()
	w.Model.Script(modeltest.Use("read_file", Fields{"id": ids[2]}),
		modeltest.Calls(importing(0, "Notes", "Field"), importing(1, "Sums", "Data"), importing(2, "Chart", "Data")), held)
	direct := w.Owner.Direct(ada)
	asked := w.Owner.Post(direct, Fields{"body": "Import these", "file_ids": ids}).Text("id")
	Await(t, "the answer", held.Reached())
	require.Equal(t, []string{"3", "3"}, w.Owner.Get("open-runs").Texts("items.0.progress.[done,total]"))
	require.Contains(t, w.Model.Requests()[1].Body, "data:image/png;base64,")
	require.NotContains(t, w.Heard(), "The end.")
	held.Release()
	w.Ended(ada, 1)

	pages := sam.Get("pages").Texts("items.#.id")
	require.Equal(t, fmt.Sprintf("Imported.\n\n**Data**\n\n- [Sums](/w/acme/pages/%s)\n- [Chart](/w/acme/pages/%s)\n\n**Field**\n\n- [Notes](/w/acme/pages/%s)",
		pages[2], pages[0], pages[1]), w.Owner.Get(direct).Text("items.1.body"))
	notes := sam.Get("pages/" + pages[1])
	require.Equal(t, []string{"In short.\n\n---\n\n" + long, sam.ID}, notes.Texts("[body,owner.id]"))
	require.Contains(t, sam.Get("pages/"+pages[2]).Text("body"), "````\na;b\n2*3*4;```\n````")
	require.Empty(t, w.Owner.Get("inbox").Texts("items"))
	require.NotContains(t, sam.Get("inbox").Texts("items.#.kind"), "mention")

	w.Owner.Delete(direct + "/" + asked)
	w.Restart(t)
	require.Equal(t, long, sam.Get("files/"+notes.Text("files.0.id")+"/content").Body, "the page's copy outlives the message")
}

func TestAnAgentChangesOnlyItsOwnPagesAndNeverOverAnEdit(t *testing.T) {
	w := New(t)
	ada := w.Agent("ada", nil)
	w.Person("sam", "member")
	direct := w.Owner.Direct(ada)
	w.Model.Script(modeltest.Use("write_page", Fields{"title": "Plan", "body": "One"}), modeltest.Say("Written."))
	w.Owner.Say(direct, "Write it")
	w.Ended(ada, 1)
	own, others := w.Owner.First("pages"), w.Owner.Post("pages", Fields{"title": "Theirs", "published": true}).Text("id")

	rewrite := modeltest.Use("write_page", Fields{"id": own, "body": "Two"}).Held()
	w.Model.Script(modeltest.Use("write_page", Fields{"id": others, "title": "Mine"}), modeltest.Use("read_page", Fields{"id": own}), rewrite,
		modeltest.Use("write_page", Fields{"id": own, "publish": true}), modeltest.Say("Done."))
	w.Owner.Say(direct, "Change it")
	Await(t, "the rewrite", rewrite.Reached())
	w.Owner.Patch("pages/"+own, Fields{"body": "Private thoughts"})
	rewrite.Release()

	w.Owner.First("approvals")
	require.Equal(t, []string{"Published", "Private thoughts"}, w.Owner.Get("approvals").Texts("items.0.changes.#.after"))
	run := w.Runs(ada)[1]
	require.Contains(t, run.Text("steps.1.result"), "only the pages that it made")
	require.Contains(t, run.Text("steps.5.result"), "Someone changed the page")
}

func TestThePageOfAnUnreadableFileSaysWhyItHasNoText(t *testing.T) {
	w := New(t)
	ada, id := w.Agent("ada", nil), w.Owner.Upload("sums.xlsx", []byte("PK\x03\x04 broken")).Text("id")
	w.Model.Script(modeltest.Use("import_file", Fields{"id": id, "title": "Sums", "summary": "In short."}), modeltest.Say("Done."))
	w.Owner.Post(w.Owner.Direct(ada), Fields{"body": "Import it", "file_ids": []string{id}})
	w.Ended(ada, 1)
	require.Contains(t, w.Owner.Get("pages/"+w.Owner.First("pages")).Text("body"), "The file is damaged")
}
