package search_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	. "github.com/deskmate/deskmate/internal/app/apptest"
)

func TestAFileIsFoundOnlyWhileItsPageIsAndUnderItsTitle(t *testing.T) {
	w := New(t)
	mia, id := w.Person("mia", "member"), w.Owner.Upload("notes.txt", []byte("zeppelin")).Text("id")
	page := "pages/" + w.Owner.Post("pages", Fields{"title": "Working title", "file_ids": []string{id}}).Text("id")
	Until(t, "the file is read", func() bool { return w.Owner.Get("files/"+id+"/text").Text("status") == "ready" })
	labels := func() []string {
		w.Indexed()
		return mia.Search("zeppelin").Texts("items.#.label")
	}
	require.Empty(t, labels(), "a draft is its owner's")

	w.Owner.Patch(page, Fields{"title": "Airships", "published": true})
	require.Equal(t, []string{"Airships"}, labels())

	w.Owner.Patch(page, Fields{"holds_phi": true})
	w.Owner.Patch(page, Fields{"title": "Patients"})
	require.Equal(t, []string{"Patients"}, labels(), "people find health information")

	w.Owner.Patch(page, Fields{"trashed": true})
	w.Indexed()
	require.Empty(t, w.Owner.Search("zeppelin").Texts("items"))
}
