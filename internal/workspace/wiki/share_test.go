package wiki_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/deskmate/deskmate/internal/access"
	. "github.com/deskmate/deskmate/internal/app/apptest"
	"github.com/deskmate/deskmate/internal/platform/bus"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/files"
	"github.com/deskmate/deskmate/internal/workspace/search"
	"github.com/deskmate/deskmate/internal/workspace/wiki"
)

func TestEachVisibilityHasItsReaders(t *testing.T) {
	w := New(t)
	author := w.Person("ann", "member", "ORB")
	people := map[string]Client{
		"olive": w.Owner, "inside": w.Person("sam", "reader", "ORB"), "outside": w.Person("kim", "manager"), "guest": w.Person("gus", "guest"),
	}
	for _, test := range []struct {
		sharing Fields
		readers []string
	}{
		{Fields{"visibility": "workspace"}, []string{"olive", "inside", "outside"}},
		{Fields{"visibility": "project", "project_key": "orb"}, []string{"olive", "inside"}},
		{Fields{"visibility": "project", "project_key": "ORB", "member_ids": []string{people["guest"].ID}}, []string{"olive", "inside", "guest"}},
		{Fields{"visibility": "members", "member_ids": []string{people["outside"].ID}}, []string{"outside"}},
		{Fields{"published": false, "member_ids": []string{people["outside"].ID}}, nil},
	} {
		page := publish(author, test.sharing)
		for name, person := range people {
			require.Equal(t, slices.Contains(test.readers, name), person.Do("GET", page, nil).Status == 200, "%s with %v", name, test.sharing)
		}
	}
	author.Refused(422, "which project", "POST pages", Fields{"title": "Plan", "visibility": "project"})
	author.Refused(422, "no member", "POST pages", Fields{"title": "Plan", "member_ids": []string{"x|team"}})
	people["outside"].Refused(404, "", "POST pages", Fields{"title": "Plan", "visibility": "project", "project_key": "ORB"})
}

func TestAGuestOnlyReadsAndComments(t *testing.T) {
	w := New(t)
	gus, reader := w.Person("gus", "guest"), w.Person("rae", "reader")
	page := publish(w.Owner, Fields{"member_ids": []string{gus.ID, reader.ID}})
	require.Equal(t, []string{gus.ID}, gus.Get(page).Texts("member_ids"))
	gus.Post(page+"/comments", Fields{"body": "Looks right"})
	gus.Refused(403, "write pages", "PATCH "+page, Fields{"body": "Mine"})
	gus.Refused(403, "write pages", "POST pages", Fields{"title": "Mine"})
	gus.Refused(403, "history", "GET "+page+"/versions/1", nil)
	reader.Refused(403, "comment", "POST "+page+"/comments", Fields{"body": "Hello"})

	stream := gus.Listen()
	w.Owner.Patch(page, Fields{"member_ids": []string{}})
	require.JSONEq(t, fmt.Sprintf(`{"id":%q}`, strings.TrimPrefix(page, "pages/")), stream.Wait("page.updated", "").Get("page").Raw)
	gus.Refused(404, "That page", "GET "+page+"/comments", nil)
}

func TestAnOwnerHandsAPageOver(t *testing.T) {
	w := New(t)
	sam, kim := w.Person("sam", "member", "ORB"), w.Person("kim", "member")
	page := publish(sam, Fields{"visibility": "members"})
	sam.Refused(422, "cannot own", "PATCH "+page, Fields{"owner_id": w.Person("gus", "guest").ID})
	sam.Refused(422, "An agent can own only", "PATCH "+page, Fields{"owner_id": w.Agent("ada", nil)})
	sam.Refused(422, "could not see", "PATCH "+page, Fields{"owner_id": kim.ID, "visibility": "project", "project_key": "ORB"})

	sam.Patch(page, Fields{"owner_id": kim.ID})
	require.Equal(t, []string{"assignment"}, kim.Get("inbox").Texts("items.#.kind"))
	sam.Patch(page, Fields{"body": "Still mine to edit"})
	sam.Refused(403, "others own", "PATCH "+page, Fields{"visibility": "workspace"})
}

func TestAnAgentNeverReadsHealthInformation(t *testing.T) {
	w := New(t)
	database := w.Database(t)
	ada, err := access.ForRun(t.Context(), database, w.Owner.Get("me").Text("workspace.id"), w.Agent("ada", nil), w.Owner.ID, "run")
	require.NoError(t, err)
	file := w.Owner.Upload("chart.txt", []byte("walrus")).Text("id")
	page := publish(w.Owner, Fields{"body": "walrus", "folder": "Clinic", "file_ids": []string{file}})
	Until(t, "the file is read", func() bool { return w.Owner.Get("files/"+file+"/text").Text("status") == "ready" })
	w.Owner.Post(page+"/comments", Fields{"body": "walrus"})
	id := strings.TrimPrefix(page, "pages/")
	found := func() []int {
		w.Indexed()
		pages, listErr := wiki.ListPages(t.Context(), database, ada, wiki.PageFilter{}, db.Paging{})
		folders, foldersErr := wiki.ListFolders(t.Context(), database, ada, db.Paging{})
		previews, previewErr := wiki.Previews(t.Context(), database, ada, []string{id})
		hits, searchErr := search.Find(t.Context(), database, ada, search.Query{Text: "walrus"}, db.Paging{})
		require.NoError(t, errors.Join(listErr, foldersErr, previewErr, searchErr))
		return []int{len(pages.Items), len(folders.Items), len(previews.Items), len(hits.Items)}
	}
	require.Equal(t, []int{1, 1, 1, 3}, found())
	seen, err := wiki.GetPage(t.Context(), database, ada, id)
	require.NoError(t, err)
	require.False(t, seen.CanEdit || seen.CanManage, "an agent changes only the pages that it made")

	w.Owner.Patch(page, Fields{"holds_phi": true})
	require.Equal(t, []int{0, 0, 0, 0}, found())
	_, pageErr := wiki.GetPage(t.Context(), database, ada, id)
	_, fileErr := files.Get(t.Context(), database, ada, file)
	_, textErr := files.GetText(t.Context(), database, ada, file)
	for _, err := range []error{pageErr, fileErr, textErr} {
		require.True(t, fault.Is(err, fault.KindNotFound))
	}

	guest := w.Person("gus", "guest")
	require.Empty(t, guest.Search("walrus").Texts("items"))
	w.Owner.Patch(page, Fields{"member_ids": []string{guest.ID}})
	w.Indexed()
	for _, person := range []Client{w.Owner, guest} {
		require.ElementsMatch(t, []string{"page", "comment", "file"}, person.Search("walrus").Texts("items.#.kind"))
	}

	w.Owner.Patch(page, Fields{"holds_phi": false})
	require.Equal(t, []int{1, 1, 1, 3}, found())
}

func TestADeactivatedPersonsPagesGoToTheirHeir(t *testing.T) {
	w := New(t)
	sam, kim := w.Person("sam", "member"), w.Person("kim", "member")
	file := sam.Upload("notes.txt", []byte("Notes")).Text("id")
	draft := "pages/" + sam.Post("pages", Fields{"title": "Plan", "body": "walrus", "file_ids": []string{file}}).Text("id")
	published := publish(sam, Fields{"body": "Done, @olive"})
	unshared := publish(sam, Fields{"visibility": "members"})
	w.Owner.Post("members/"+sam.ID+"/deactivate", Fields{"heir_id": kim.ID})

	require.Equal(t, []string{kim.ID, "false", "walrus"}, kim.Get(draft).Texts("[owner.id,published,body]"))
	require.Equal(t, "notes.txt", kim.Get("files/"+file).Text("name"))
	w.Indexed()
	require.Equal(t, []string{draft}, kim.Search("walrus").Texts("items.#.path"))
	require.ElementsMatch(t, []string{draft, published, unshared}, kim.Get("inbox").Texts("items.#.path"))
	require.Equal(t, kim.ID, kim.Get(published).Text("owner.id"))
	require.Equal(t, kim.ID, kim.Get(unshared).Text("owner.id"))
	require.Equal(t, []string{"mention"}, w.Owner.Get("inbox").Texts("items.#.kind"))
	w.Owner.Refused(404, "page", "GET "+draft, nil)
}

func TestAnAgentDraftsAndPublishesButNeverShares(t *testing.T) {
	w := New(t)
	database := w.Database(t)
	ada, err := access.ForRun(t.Context(), database, w.Owner.Get("me").Text("workspace.id"), w.Agent("ada", nil), w.Owner.ID, "run")
	require.NoError(t, err)
	w.Stop()
	err = journal.New(database, bus.New(), w.Config.Clock).Write(t.Context(), ada.WorkspaceID, func(ctx context.Context, tx *journal.Tx) error {
		draft, err := wiki.CreatePage(ctx, tx, ada, wiki.NewPage{Title: "Notes", Body: wiki.ReadText("Found today")})
		assert.Equal(t, []string{"olive", "ada"}, []string{draft.Owner.Handle, draft.EditedBy.Handle})
		_, publishErr := wiki.UpdatePage(ctx, tx, ada, draft.ID, wiki.PageChanges{Sharing: wiki.Sharing{Published: new(true)}})
		_, shareErr := wiki.UpdatePage(ctx, tx, ada, draft.ID, wiki.PageChanges{Sharing: wiki.Sharing{Visibility: new("members")}})
		assert.ErrorContains(t, shareErr, "Only a person")
		return errors.Join(err, publishErr)
	})
	require.NoError(t, err)
}

func TestTheTrashShowsAPageToNobodyWhoHadLostIt(t *testing.T) {
	w := New(t)
	eve := w.Person("eve", "member", "ORB")
	page := publish(eve, Fields{"visibility": "project", "project_key": "ORB"})
	w.Owner.Delete("projects/ORB/members/" + eve.ID)
	w.Owner.Patch(page, Fields{"trashed": true})
	eve.Refused(404, "That page", "GET "+page, nil)
}

func TestPublishingKeepsEarlierDraftsToTheirMaker(t *testing.T) {
	w := New(t)
	ann := w.Person("ann", "member")
	page := publish(ann, Fields{"published": false, "body": "Second thoughts"})
	for _, change := range []Fields{{"body": "Ready"}, {"published": true}, {"body": "Mended"}, {"owner_id": w.Owner.ID}} {
		ann.Patch(page, change)
	}
	require.Equal(t, []string{"3", "2", "1"}, ann.Get(page+"/versions").Texts("items.#.version"))
	require.Equal(t, []string{"3", "2"}, w.Owner.Get(page+"/versions").Texts("items.#.version"))
	require.Equal(t, "2", w.Owner.Get(page).Text("first_version"))
	w.Owner.Refused(404, "That version", "GET "+page+"/versions/1", nil)
}

func TestTheLongestFolderAndTitleFitBothDatabases(t *testing.T) {
	w := New(t)
	var wide []rune
	for i := range rune(300) {
		wide = append(wide, 0x20000+i*137)
	}
	folder := string(wide[:100]) + "/" + string(wide[100:200]) + "/"
	publish(w.Owner, Fields{"title": string(wide), "folder": folder + string(wide[200:249])})
	w.Owner.Refused(422, "1000 bytes", "POST pages", Fields{"title": "Plan", "folder": folder + string(wide[200:250])})
}
