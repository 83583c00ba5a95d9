package api_test

import (
	"bytes"
	"encoding/json"
	"flag"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/deskmate/deskmate/internal/app"
	. "github.com/deskmate/deskmate/internal/app/apptest"
)

var update = flag.Bool("update", false, "write the OpenAPI file that the web app's client is generated from")

func TestTheWebAppHasTheCurrentSchema(t *testing.T) {
	const path = "../../web/openapi.json"
	var served bytes.Buffer
	require.NoError(t, json.Indent(&served, []byte(New(t).Stranger().Get("/api/v1/openapi.json").Body), "", "  "))
	if *update {
		require.NoError(t, os.WriteFile(path, append(served.Bytes(), '\n'), 0o600))
	}
	committed, err := os.ReadFile(path)
	require.NoError(t, err)
	require.JSONEq(t, served.String(), string(committed), "run make generate")
}

func TestEveryRouteTurnsAwayStrangersAndSurvivesNonsense(t *testing.T) {
	w := New(t)
	open := []string{
		"/api/v1/instance", "/api/v1/setup", "/api/v1/password-resets", "/api/v1/password-resets/requests",
		"/api/v1/sessions", "/api/v1/sessions/link", "/api/v1/invites/accept", "/api/v1/invites/preview",
	}
	parameter := regexp.MustCompile(`\{\w+\}`)
	for route, methods := range w.Owner.Get("/api/v1/openapi.json").Get("paths").Map() {
		path := parameter.ReplaceAllString(strings.Replace(route, "{slug}", Slug, 1), "%00%ff'")
		for method := range methods.Map() {
			method = strings.ToUpper(method)
			if !slices.Contains(open, route) {
				w.Stranger().Refused(401, "Sign in", method+" "+path, nil)
			}
			if strings.HasSuffix(route, "/events") || strings.HasSuffix(route, "/current") {
				continue
			}
			for _, body := range []string{"", "{", "[]", "null", "{}", `{"token":"\u0000","name":"\ud800"}`} {
				require.Less(t, w.Owner.Do(method, path+"?cursor=%00%ff", []byte(body)).Status, 500, "%s %s %s", method, route, body)
			}
		}
	}
	w.Owner.Refused(404, "workspace", "GET /api/v1/w/other/me", nil)
	w.Owner.Refused(404, "no route", "GET /api/v1/nothing", nil)
}

func TestARefusalNamesItsCauseAndEchoesNoSecret(t *testing.T) {
	w := New(t)
	w.Owner.Refused(400, "not valid JSON", "POST projects/ORB/cards", []byte(`{"title": `))
	w.Owner.Refused(413, "1 MB", "POST projects/ORB/cards", Fields{"title": strings.Repeat("x", 20<<20)})
	refusal := w.Owner.Refused(422, "required property handle", "POST agents", Fields{"name": "Ada", "model": Fields{"api_key": APIKey, "extra": 1}})
	require.NotContains(t, refusal.Body, APIKey)
	w.Card(nil)
}

func TestARepeatedPostChangesNothing(t *testing.T) {
	w := New(t)
	keyed := w.Owner.With("Idempotency-Key", "one")
	var senders sync.WaitGroup
	refs := make([]string, 8)
	for i := range refs {
		senders.Go(func() { refs[i] = keyed.Do("POST", "projects/ORB/cards", Fields{"title": "Once"}).Text("ref") })
	}
	senders.Wait()
	require.Equal(t, []string{"ORB-1"}, slices.Compact(refs))
	keyed.Refused(422, "different request", "POST projects/ORB/cards", Fields{"title": "Other"})
	sam := w.Person("sam", "member", "ORB").With("Idempotency-Key", "one")
	require.Equal(t, "ORB-2", sam.Post("projects/ORB/cards", Fields{"title": "Once"}).Text("ref"))

	Until(t, "the key has expired", func() bool {
		w.Advance(6 * time.Hour)
		return keyed.Post("projects/ORB/cards", Fields{"title": "Once"}).Text("ref") == "ORB-3"
	})
}

func TestTheCookieWorksOnlyFromDeskmatesOwnPages(t *testing.T) {
	w := New(t)
	cookie := w.Stranger().Post("/api/v1/sessions", Fields{"email": "olive@example.com", "password": Password}).Header.Get("Set-Cookie")
	require.Contains(t, cookie, "HttpOnly; SameSite=Lax")
	require.NotContains(t, cookie, "Secure")
	value, _, _ := strings.Cut(cookie, ";")
	browser := w.Stranger().With("Cookie", value)
	browser.Header.Set("Origin", w.URL)
	made := browser.Post("projects/ORB/cards", Fields{"title": "Mine"})
	require.Contains(t, made.Header.Get("Content-Security-Policy"), "default-src 'self'")
	browser.Header.Set("Origin", "https://evil.example")
	browser.Refused(403, "Another site", "POST projects/ORB/cards", Fields{"title": "Theirs"})
}

func TestBehindHTTPSTheCookieIsSecureAndLinksUseThePublicAddress(t *testing.T) {
	w := New(t, func(config *app.Config) { config.PublicURL = "https://deskmate.example/" })
	session := w.Stranger().With("Origin", "https://deskmate.example").Post("/api/v1/sessions", Fields{"email": "olive@example.com", "password": Password})
	require.Contains(t, session.Header.Get("Set-Cookie"), "Secure")
	require.Contains(t, w.Owner.Post("invites", Fields{"email": "sam@example.com", "role": "member"}).Text("url"), "https://deskmate.example/invite#")
}
