package files_test

import (
	"bytes"
	"fmt"
	"mime"
	"net"
	"net/http"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	. "github.com/deskmate/deskmate/internal/app/apptest"
	"github.com/deskmate/deskmate/internal/workspace/files"
)

var picture = []byte("\x89PNG\r\n\x1a\n and the rest of it")

func TestAnUploadIsItsUploadersAlone(t *testing.T) {
	w := New(t)
	mia := w.Person("mia", "member", "ORB")
	file := mia.Upload("notes.md", []byte("# Launch notes"))
	require.Equal(t, []any{"notes.md", "text/markdown", 14.0, mia.ID}, file.Get("[name,media_type,size,uploader_id]").Value())

	path := "files/" + file.Text("id")
	require.JSONEq(t, file.Body, mia.Get(path).Body)
	require.Equal(t, "# Launch notes", mia.Get(path+"/content").Body)
	for _, route := range []string{path, path + "/content", path + "/text"} {
		w.Owner.Refused(404, "That file", "GET "+route, nil)
		w.Stranger().Refused(401, "Sign in", "GET "+route, nil)
	}
}

func TestContentIsServedInRangesAndRevalidated(t *testing.T) {
	w := New(t)
	path := "files/" + w.Owner.Upload("digits.txt", []byte("0123456789")).Text("id") + "/content"
	part := w.Owner.With("Range", "bytes=2-4").Get(path)
	require.Equal(t, []any{206, "234"}, []any{part.Status, part.Body})
	require.Equal(t, 304, w.Owner.With("If-None-Match", part.Header.Get("ETag")).Do("GET", path, nil).Status)
}

func TestOnlyWhatCannotRunIsShownInline(t *testing.T) {
	w := New(t)
	for name, content := range map[string]string{
		"page.html": "<html><script>alert(1)</script>", "page.png": "<html><script>alert(1)</script>",
		"drawing.svg": "<svg><script>alert(1)</script></svg>", "code.js": "alert(1)", "paper.pdf": "%PDF-1.7",
	} {
		file := w.Owner.Upload(name, []byte(content))
		header := w.Owner.Get("files/" + file.Text("id") + "/content").Header
		require.False(t, file.Get("is_image").Bool(), name)
		require.Equal(t, "application/octet-stream", header.Get("Content-Type"), name)
		require.Equal(t, "attachment; filename="+name, header.Get("Content-Disposition"))
		require.Contains(t, header.Get("Content-Security-Policy"), "sandbox")
	}
	file := w.Owner.Upload("shot", picture)
	header := w.Owner.Get("files/" + file.Text("id") + "/content").Header
	require.True(t, file.Get("is_image").Bool())
	require.Equal(t, []string{"image/png", "inline; filename=shot"}, []string{header.Get("Content-Type"), header.Get("Content-Disposition")})
}

func TestNamesAreCleanedAndSurviveADownload(t *testing.T) {
	w := New(t)
	for sent, kept := range map[string]string{
		`C:\Users\mia\plan.txt`: "plan.txt", "../../plan.txt": "plan.txt", `a "b"; c.txt`: `a "b"; c.txt`,
		"年度报告 100%.txt": "年度报告 100%.txt", "photo\u202egnp.exe": "photognp.exe", "cafe\u0301.txt": "café.txt",
	} {
		id := w.Owner.Upload(sent, nil).Text("id")
		_, params, err := mime.ParseMediaType(w.Owner.Get("files/" + id + "/content").Header.Get("Content-Disposition"))
		require.NoError(t, err)
		require.Equal(t, kept, params["filename"])
	}
	sender, form := w.Owner.Form(strings.Repeat("n", 256), nil)
	sender.Refused(422, "the limit is 255", "POST files", form)
	w.Owner.Refused(422, "multipart/form-data", "POST files", Fields{"file": "text"})
}

func TestAFileOverTheLimitIsRefusedByName(t *testing.T) {
	w := New(t)
	sender, form := w.Owner.Form("large.bin", make([]byte, files.MaxSize+1))
	sender.Refused(413, "100 MB", "POST files", form)
	require.Empty(t, blobs(t, w))
}

func TestADroppedUploadLeavesNothing(t *testing.T) {
	w := New(t)
	sender, form := w.Owner.Form("half.bin", make([]byte, 1<<20))
	connection, err := net.Dial("tcp", strings.TrimPrefix(w.LocalURL, "http://"))
	require.NoError(t, err)
	_, err = fmt.Fprintf(connection, "POST /api/v1/w/%s/files HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer %s\r\nContent-Type: %s\r\nContent-Length: %d\r\n\r\n%s",
		Slug, sender.Token, sender.Header.Get("Content-Type"), len(form), form[:len(form)/2])
	require.NoError(t, err)
	Until(t, "the first half is on disk", func() bool { return len(blobs(t, w)) == 1 })
	require.NoError(t, connection.Close())
	Until(t, "it is gone", func() bool { return len(blobs(t, w)) == 0 })

	sender.Refused(422, "broke off", "POST files", form[:bytes.LastIndex(form, []byte("\r\n--"))])
	require.Empty(t, blobs(t, w))
}

func TestARepeatedUploadMakesOneFile(t *testing.T) {
	w := New(t)
	sender := w.Owner.With("Idempotency-Key", "once")
	require.Equal(t, sender.Upload("a.txt", []byte("same")).Text("id"), sender.Upload("a.txt", []byte("same")).Text("id"))
	sender, form := sender.Form("a.txt", []byte("else"))
	sender.Refused(422, "different request", "POST files", form)
	Until(t, "one blob is left", func() bool { return len(blobs(t, w)) == 1 })
}

func TestAnUploadThatIsNeverAttachedIsPruned(t *testing.T) {
	w := New(t)
	path := "files/" + w.Owner.Upload("draft.txt", []byte("unsent")).Text("id")
	w.Advance(7 * 24 * time.Hour)
	Until(t, "its blob is gone", func() bool {
		w.Advance(time.Minute)
		return len(blobs(t, w)) == 0
	})
	require.Equal(t, http.StatusNotFound, w.Owner.Do("GET", path, nil).Status)
}

func blobs(t *testing.T, w *Workspace) []string {
	paths, err := filepath.Glob(filepath.Join(w.Config.DataDir, "files", "*", "*"))
	require.NoError(t, err)
	return paths
}
