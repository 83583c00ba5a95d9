package search_test

import (
	"fmt"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	. "github.com/deskmate/deskmate/internal/app/apptest"
)

func labels(c Client, query string) string {
	return strings.Join(c.Search(query).Texts("items.#.label"), " ")
}

func TestWordsAreFoundInAnyFormAndScript(t *testing.T) {
	w := New(t)
	for _, text := range []string{
		"Deploying tomorrow 明天发布api新版本", "Only the API", "Crème brûlée à Straße", "サーバーを再起動", "서버를 재시작", "ＦＵＬＬ width snake_case", "Привет, мир",
	} {
		w.Card(Fields{"title": "Note", "description": text})
	}
	w.Indexed()
	for query, wanted := range map[string]string{
		"deployed": "ORB-1", "发布": "ORB-1", "发布 api": "ORB-1", "新版本": "ORB-1", "明": "ORB-1", "布发": "",
		"api": "ORB-2 ORB-1", "only apis": "ORB-2", "api missing": "", "CREME brulee strasse": "ORB-3",
		"サーバー": "ORB-4", "ｻｰﾊﾞｰ": "ORB-4", "서버": "ORB-5", "full snake": "ORB-6", "привет": "ORB-7", "orb-3": "ORB-3",
	} {
		require.Equal(t, wanted, labels(w.Owner, query), query)
	}
}

func TestTitlesComeFirstAreFoundWhileTypingAndPageWithoutRepeats(t *testing.T) {
	w := New(t)
	for i := range 6 {
		w.Card(Fields{"title": []string{"Heron migration", "Other"}[i%2], "description": "A heron"})
	}
	w.Indexed()
	var found []string
	for cursor := ""; ; {
		page := w.Owner.Get("search?q=heron&kind=card&limit=2&cursor=" + cursor)
		found = append(found, page.Texts("items.#.label")...)
		if cursor = page.Text("next_cursor"); cursor == "" {
			break
		}
	}
	require.Equal(t, []string{"ORB-5", "ORB-3", "ORB-1", "ORB-6", "ORB-4", "ORB-2"}, found)
	require.Equal(t, "ORB-5 ORB-3 ORB-1", labels(w.Owner, "heron migr"))
	require.Empty(t, w.Owner.Get("search?q=heron&kind=comment").Texts("items"))
	w.Owner.Refused(422, "cursor", "GET search?q=heron&cursor=x", nil)
}

func TestWhatIsEditedDeletedOrOutOfSightIsGoneAtOnce(t *testing.T) {
	w := New(t)
	sam, ref := w.Person("sam", "member", "ORB"), w.Card(Fields{"description": "walrus"})
	comment := sam.Post("cards/"+ref+"/comments", Fields{"body": strings.Repeat("Before it. ", 30) + "The Narwhals\nare here. " + strings.Repeat("After. ", 50)}).Text("id")
	w.Indexed()
	hit := sam.Search("narwhal")
	require.Equal(t, []string{"comment", ref, "cards/" + ref + "#comment-" + comment}, hit.Texts("items.0.[kind,title,path]"))
	require.Regexp(t, `^….{10,30} The Narwhals are here\. After.*…$`, hit.Text("items.0.snippet"))

	sam.Delete("cards/" + ref + "/comments/" + comment)
	require.Empty(t, labels(sam, "narwhal"))
	sam.Patch("cards/"+ref, Fields{"description": "seal"})
	require.Empty(t, labels(sam, "walrus"))
	w.Restart(t)
	w.Indexed()
	require.Equal(t, []string{ref, "", ""}, []string{labels(sam, "seal"), labels(sam, "walrus"), labels(sam, "narwhal")})
	w.Owner.Delete("projects/ORB/members/" + sam.ID)
	require.Equal(t, []string{"", ref}, []string{labels(sam, "seal"), labels(w.Owner, "seal")})
}

func TestAnyTextCanBeSoughtAndFindsItself(t *testing.T) {
	w := New(t)
	var texts []string
	pieces := rapid.OneOf(rapid.SampledFrom([]string{`"`, "'", " AND ", " NOT ", "*", "(", ":", "\\", "&", "!", "%", "İ", "ß", "\u0301", "ー"}), rapid.StringN(1, 4, -1))
	rapid.Check(t, func(t *rapid.T) {
		junk := strings.ReplaceAll(strings.Join(rapid.SliceOfN(pieces, 1, 6).Draw(t, "pieces"), ""), "\x00", "")
		w.Owner.Get("search?q=" + url.QueryEscape(junk))
		texts = append(texts, fmt.Sprintf("%s marker%dx", junk, len(texts)))
		w.Card(Fields{"description": texts[len(texts)-1]})
	})
	w.Indexed()
	for i, text := range texts {
		require.True(t, slices.Contains(w.Owner.Search(text).Texts("items.#.label"), fmt.Sprint("ORB-", i+1)), "%q", text)
	}
	w.Owner.Refused(422, "limit is 500", "GET search?q="+strings.Repeat("a", 501), nil)
}
