package wiki_test

import (
	"maps"
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	. "github.com/deskmate/deskmate/internal/app/apptest"
	"github.com/deskmate/deskmate/internal/workspace/wiki"
)

// publish makes a published page and returns its route.
func publish(author Client, fields Fields) string {
	author.T.Helper()
	body := Fields{"title": "Plan", "body": "First text", "published": true}
	maps.Copy(body, fields)
	return "pages/" + author.Post("pages", body).Text("id")
}

func titles(viewer Client, query string) []string {
	viewer.T.Helper()
	return viewer.Get("pages?" + query).Texts("items.#.title")
}

func TestADraftIsItsOwnersAloneUntilPublished(t *testing.T) {
	w := New(t)
	sam, kim := w.Person("sam", "member"), w.Person("kim", "member")
	page := "pages/" + sam.Post("pages", Fields{"title": "Idea", "body": "Ask @kim about `@olive`"}).Text("id")
	w.Owner.Refused(404, "That page", "GET "+page, nil)
	require.Equal(t, []string{"Idea"}, titles(sam, "view=drafts"))
	require.Empty(t, kim.Get("inbox").Texts("items"))

	for _, published := range []bool{true, false, true} {
		sam.Patch(page, Fields{"published": published})
	}
	require.Equal(t, "Sam", kim.Get(page).Text("owner.name"))
	require.Equal(t, []string{"mention"}, kim.Get("inbox").Texts("items.#.kind"), "told once, at the first publishing")
	require.Empty(t, w.Owner.Get("inbox").Texts("items"))
}

func TestAStaleSaveIsRefusedAndOtherFieldsNeverConflict(t *testing.T) {
	w := New(t)
	sam := w.Person("sam", "member")
	page := publish(w.Owner, nil)
	w.Owner.Patch(page, Fields{"title": "Renamed", "folder": "Plans"})
	w.Owner.Post(page+"/comments", Fields{"body": "A remark"})
	sam.Patch(page, Fields{"body": "Sam's text", "version": 1})
	require.Equal(t, "2", sam.Patch(page, Fields{"body": "Sam's text", "version": 1}).Text("version"), "a save sent twice is no conflict")

	refusal := w.Owner.Refused(409, "Someone changed the page", "PATCH "+page, Fields{"title": "Lost", "body": "Olive's text", "version": 1})
	require.Equal(t, []string{"Sam's text", "2", "Sam"}, refusal.Texts("[current.body,current.version,current.edited_by.name]"))
	require.Equal(t, "Renamed", sam.Get(page).Text("title"))
}

func TestRestoringAVersionAddsOne(t *testing.T) {
	w := New(t)
	page := publish(w.Owner, nil)
	w.Person("sam", "member").Patch(page, Fields{"body": "Second text"})
	require.Equal(t, "First text", w.Owner.Post(page+"/versions/1/restore", nil).Text("body"))

	newest := w.Owner.Get(page + "/versions?limit=2")
	require.Equal(t, []string{"olive", "sam"}, newest.Texts("items.#.author.handle"))
	require.Equal(t, "1", newest.Text("items.0.restored_from"))
	require.Equal(t, []string{"1"}, w.Owner.Get(page+"/versions?cursor="+newest.Text("next_cursor")).Texts("items.#.version"))
	require.Equal(t, "Second text", w.Owner.Get(page+"/versions/2").Text("body"))
	w.Owner.Refused(404, "That version", "GET "+page+"/versions/4", nil)
}

func TestAPageHoldsTwoMegabytesWhichStayOutOfListsAndEvents(t *testing.T) {
	w := New(t)
	stream := w.Owner.Listen()
	text := strings.Repeat("<", wiki.MaxBody) // JSON spends six bytes on each.
	page := publish(w.Owner, Fields{"body": text})
	require.Len(t, w.Owner.Get(page).Text("body"), wiki.MaxBody)
	w.Owner.Refused(422, "the limit is 2 MB", "PATCH "+page, Fields{"body": text + "x"})
	require.Less(t, len(w.Owner.Get("pages").Body+w.Owner.Get(page+"/versions").Body+stream.Wait("page.created", "").Raw), 1000)
}

func TestARepeatedPostMakesOnePage(t *testing.T) {
	w := New(t)
	keyed := w.Owner.With("Idempotency-Key", "once")
	require.Equal(t, publish(keyed, nil), publish(keyed, nil))
	keyed.Refused(422, "different request", "POST pages", Fields{"title": "Plan", "body": "Other text", "published": true})
}

func TestListsFilterOrderAndGoOn(t *testing.T) {
	w := New(t)
	for _, title := range []string{"beta 100%", "Älpha", "Beta", "alpha"} {
		publish(w.Owner, Fields{"title": title})
	}
	first := w.Owner.Get("pages?limit=2")
	require.Equal(t, []string{"alpha", "Beta"}, first.Texts("items.#.title"))
	require.Equal(t, []string{"beta 100%", "Älpha"}, titles(w.Owner, "cursor="+url.QueryEscape(first.Text("next_cursor"))))
	require.Equal(t, []string{"alpha", "Beta", "Älpha"}, titles(w.Owner, "order=recent&limit=3"))
	require.Equal(t, []string{"Älpha"}, titles(w.Owner, "title="+url.QueryEscape("äL")))
	require.Equal(t, []string{"beta 100%"}, titles(w.Owner, "title=%25"))
	require.Empty(t, titles(w.Owner, "title="+first.Text("items.0.id")))
}

func TestFoldersShowAndMoveOnlyWhatTheViewerSees(t *testing.T) {
	w := New(t)
	sam := w.Person("sam", "member")
	publish(w.Owner, Fields{"title": "Deploy", "folder": " Équipe / Runbooks/"})
	publish(w.Owner, Fields{"title": "Beside", "folder": "Équipes"})
	hidden := publish(w.Owner, Fields{"folder": "Équipe/Layoffs", "visibility": "members"})
	require.JSONEq(t, `[{"path":"Équipe","pages":1},{"path":"Équipe/Runbooks","pages":1},{"path":"Équipes","pages":1}]`, sam.Get("page-folders").Get("items").Raw)

	sam.Refused(404, "That folder", "POST page-folders/move", Fields{"from": "Équipe/Layoffs", "to": "Mine"})
	sam.Refused(422, "8 deep", "POST page-folders/move", Fields{"from": "Équipe", "to": "1/2/3/4/5/6/7/8"})
	require.Equal(t, "1", sam.Post("page-folders/move", Fields{"from": "Équipe", "to": "Team"}).Text("pages"))
	require.Equal(t, []string{"Deploy"}, titles(sam, "folder=Team/Runbooks"))
	require.Empty(t, titles(sam, "folder=/"))
	require.Equal(t, "Équipe/Layoffs", w.Owner.Get(hidden).Text("folder"))
}

func TestALinkUnfoldsToPlainFirstLines(t *testing.T) {
	w := New(t)
	page := publish(w.Owner, Fields{"body": "# Goal\n\n- [ ] Ship **the** [beta](https://example.com)\n\n```go\nrun()\n```"})
	previews := w.Owner.Get("page-previews?ids=missing," + strings.TrimPrefix(page, "pages/"))
	require.Equal(t, []string{"Goal\nShip the beta\nrun()"}, previews.Texts("items.#.excerpt"))
}

func TestTheTrashHidesRestoresAndErases(t *testing.T) {
	w := New(t)
	sam, kim := w.Person("sam", "member"), w.Person("kim", "member")
	page := publish(sam, Fields{"title": "Walrus", "body": "walrus for @kim", "folder": "Walrus"})
	thread := kim.Post(page+"/comments", Fields{"body": "walrus remark"}).Text("id")
	sam.Post(page+"/comments", Fields{"body": "walrus reply", "parent_id": thread})
	kim.Refused(403, "others own", "PATCH "+page, Fields{"trashed": true})
	sam.Refused(409, "in the trash", "DELETE "+page, nil)

	sam.Patch(page, Fields{"trashed": true})
	w.Indexed()
	kim.Refused(404, "That page", "GET "+page, nil)
	sam.Refused(409, "Restore it first", "PATCH "+page, Fields{"body": "More"})
	require.Empty(t, sam.Search("walrus").Texts("items"))
	require.Empty(t, titles(sam, ""))
	require.Equal(t, []string{"Walrus"}, titles(w.Owner, "view=trash"))

	sam.Patch(page, Fields{"trashed": false})
	w.Indexed()
	require.Equal(t, []string{"page", "comment", "comment"}, kim.Search("walrus").Texts("items.#.kind"))

	sam.Patch(page, Fields{"trashed": true})
	sam.Delete(page)
	sam.Refused(404, "That page", "GET "+page, nil)
	database := w.Database(t)
	for table, text := range map[string]string{
		"pages": "title", "page_versions": "body", "page_comments": "body", "journal": "thing || diff || replaced",
		"search_documents": "label || title || body", "inbox_items": "title || excerpt",
	} {
		var left int
		require.NoError(t, database.QueryRowContext(t.Context(), "SELECT count(*) FROM "+table+" WHERE "+text+" LIKE '%alrus%'").Scan(&left))
		require.Zero(t, left, table)
	}
}

func TestFilesComeAndGoWithTheirPage(t *testing.T) {
	w := New(t)
	sam := w.Person("sam", "reader")
	first, second := w.Owner.Upload("a.txt", []byte("a")).Text("id"), w.Owner.Upload("b.txt", []byte("b")).Text("id")
	page := publish(w.Owner, Fields{"body": "", "file_ids": []string{first}})
	require.True(t, sam.Get(page).Get("is_file").Bool())
	require.Equal(t, "a", sam.Get("files/"+first+"/content").Body)
	sam.Refused(403, "write pages", "PATCH "+page, Fields{"remove_file_ids": []string{first}})

	for range 2 {
		swapped := w.Owner.Patch(page, Fields{"add_file_ids": []string{second}, "remove_file_ids": []string{first}})
		require.Equal(t, []string{"b.txt"}, swapped.Texts("files.#.name"))
	}
	w.Owner.Refused(404, "", "GET files/"+first, nil)
	w.Owner.Patch(page, Fields{"trashed": true})
	sam.Refused(404, "", "GET files/"+second, nil)
	w.Owner.Delete(page)
	w.Owner.Refused(404, "", "GET files/"+second, nil)
}

func TestCommentsThreadAndReachTheRightInboxes(t *testing.T) {
	w := New(t)
	sam, kim := w.Person("sam", "commenter"), w.Person("kim", "member")
	page := publish(w.Owner, nil)
	first := sam.Post(page+"/comments", Fields{"body": "Why, @kim?"}).Text("id")
	reply := kim.Post(page+"/comments", Fields{"body": "Because", "parent_id": first}).Text("id")
	require.Equal(t, first, sam.Post(page+"/comments", Fields{"body": "Thanks", "parent_id": reply}).Text("parent_id"))
	require.Equal(t, []string{"reply", "mention"}, kim.Get("inbox").Texts("items.#.kind"))
	require.Equal(t, []string{"comment", "comment", "comment"}, w.Owner.Get("inbox").Texts("items.#.kind"))

	sam.Refused(422, "no such comment", "POST "+publish(w.Owner, nil)+"/comments", Fields{"body": "Astray", "parent_id": first})
	sam.Refused(403, "its author", "PATCH "+page+"/comments/"+reply, Fields{"body": "Mine now"})
	sam.Refused(403, "others' comments", "DELETE "+page+"/comments/"+reply, nil)
	kim.Patch(page+"/comments/"+reply, Fields{"body": "It is quicker"})
	require.Equal(t, []string{"It is quicker", page + "#comment-" + reply}, sam.Get("inbox").Texts("items.0.[excerpt,path]"))

	w.Owner.Patch(page, Fields{"title": "Renamed"})
	w.Indexed()
	require.Equal(t, []string{"Renamed"}, sam.Search("quicker").Texts("items.#.label"))
	w.Owner.Delete(page + "/comments/" + reply)
	require.Empty(t, sam.Get("inbox").Texts("items"))
	require.Equal(t, []string{"Why, @kim?", "", "Thanks"}, sam.Get(page+"/comments").Texts("items.#.body"))
}
