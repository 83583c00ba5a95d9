package client

import (
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/deskmate/deskmate/internal/app/apptest"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/workspace/board"
)

func ownerOf(w *apptest.Workspace) Client {
	return Client{URL: w.LocalURL, Token: w.Owner.Token, Workspace: apptest.Slug}
}

func TestListsGoPastAPageAndSayWhenTheyStopShort(t *testing.T) {
	t.Parallel()
	w, count := apptest.New(t), db.MaxPageSize+2
	for range count {
		w.Card(nil)
	}
	for limit, want := range map[uint]int{0: count, 1: 1, db.MaxPageSize + 1: count - 1, db.MaxPageSize + 2: count, 1000: count} {
		list, err := List[board.CardSummary](t.Context(), ownerOf(w).In("projects", "ORB", "cards"), limit)
		require.NoError(t, err)
		require.Len(t, list.Items, want)
		require.Equal(t, want < count, list.NextCursor != nil)
	}
}

func TestListenerGetsWhatHappenedDuringAnOutage(t *testing.T) {
	t.Parallel()
	w := apptest.New(t)
	var refs []string
	listener := Listener{
		Patience: time.Minute,
		Lost: func() {
			w.Restart(t)
			w.Card(nil)
		},
		Handle: func(event gjson.Result) (bool, error) {
			switch kind := event.Get("type").String(); {
			case kind == "ready" && len(refs) == 0:
				w.Card(nil)
			case kind == "card.created":
				if refs = append(refs, event.Get("card.ref").String()); len(refs) == 1 {
					w.Stop()
				}
			}
			return len(refs) == 2, nil
		},
	}
	require.NoError(t, listener.Listen(t.Context(), ownerOf(w)))
	require.Equal(t, []string{"ORB-1", "ORB-2"}, refs)
}

func TestListenerGivesUp(t *testing.T) {
	t.Parallel()
	proxy := serving(t, func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusBadGateway) })
	listener := Listener{Lost: func() {}}
	require.ErrorContains(t, listener.Listen(t.Context(), proxy), "502 Bad Gateway")
}

func TestEachPostHasItsOwnKey(t *testing.T) {
	t.Parallel()
	mirror := serving(t, func(w http.ResponseWriter, r *http.Request) {
		_, _ = w.Write([]byte(`"` + r.Header.Get("Idempotency-Key") + `"`))
	})
	seen := []string{""}
	for range 2 {
		key, err := Post[string](t.Context(), mirror.At("things"), nil)
		require.NoError(t, err)
		require.NotContains(t, seen, key)
		seen = append(seen, key)
	}
}

func TestAnswersThatAreNotDeskmates(t *testing.T) {
	t.Parallel()
	for cause, handler := range map[string]http.HandlerFunc{
		"answered 404 Not Found":      http.NotFound,
		"redirects to /elsewhere":     http.RedirectHandler("/elsewhere", http.StatusTemporaryRedirect).ServeHTTP,
		"not one that Deskmate gives": func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte("<html>")) },
	} {
		_, err := Get[board.Card](t.Context(), serving(t, handler).In("cards", "ORB-1"))
		require.ErrorContains(t, err, cause)
	}
}

func serving(t *testing.T, handler http.HandlerFunc) Client {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return Client{URL: server.URL, Workspace: apptest.Slug}
}
