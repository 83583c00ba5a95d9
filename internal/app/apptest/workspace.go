package apptest

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/deskmate/deskmate/internal/app"
	"github.com/deskmate/deskmate/internal/outside/model/modeltest"
)

// What every test workspace is made with.
const (
	Slug     = "acme"
	Password = "a long enough password"
	APIKey   = "sk-test-0123456789abcdefWXYZ"
)

// A Workspace has an Owner, @olive, a project, ORB, and a scripted model.
type Workspace struct {
	*Server
	Owner Client
	Model *modeltest.Server
	t     testing.TB
}

// New starts a server and sets it up. The scripted model also stands in for the
// listed providers.
func New(t testing.TB, adjust ...func(*app.Config)) *Workspace {
	t.Helper()
	scripted, config := modeltest.New(t), NewConfig(t)
	config.ProviderURLs = map[string]string{"openai": scripted.URL, "anthropic": scripted.URL, "gemini": scripted.URL}
	for _, change := range adjust {
		change(&config)
	}
	server := Start(t, config)
	w := SetUp(t, server.LocalURL, scripted)
	w.Server = server
	return w
}

// SetUp sets up a server that is running elsewhere.
func SetUp(t testing.TB, url string, scripted *modeltest.Server) *Workspace {
	t.Helper()
	w := &Workspace{Owner: Client{T: t, URL: url}, Model: scripted, t: t}
	w.Owner = w.signedIn(w.Stranger().Post("/api/v1/setup", Fields{
		"token": SetupToken, "workspace": Fields{"name": "Acme", "slug": Slug},
		"name": "Olive", "handle": "olive", "email": "olive@example.com", "password": Password,
	}))
	w.Owner.Post("projects", Fields{"key": "ORB", "name": "Orbit"})
	return w
}

// Stranger returns a caller who has not signed in.
func (w *Workspace) Stranger() Client { return Client{T: w.t, URL: w.Owner.URL} }

// Person invites a person, signs them in and puts them in projects.
func (w *Workspace) Person(handle, role string, projectKeys ...string) Client {
	w.t.Helper()
	invite := w.Owner.Post("invites", Fields{"email": handle + "@example.com", "role": role})
	person := w.signedIn(w.Stranger().Post("/api/v1/invites/accept", Fields{
		"token": invite.Text("token"), "name": nameFor(handle), "handle": handle, "password": Password,
	}))
	for _, key := range projectKeys {
		w.Owner.Put("projects/"+key+"/members/"+person.ID, nil)
	}
	return person
}

// Agent adds a Manager agent in ORB on the scripted model, unless fields say
// otherwise, and returns its id.
func (w *Workspace) Agent(handle string, fields Fields) string {
	w.t.Helper()
	body := Fields{"name": nameFor(handle), "handle": handle, "role": "manager", "project_keys": []string{"ORB"}, "model": ModelAt(w.Model.URL)}
	maps.Copy(body, fields)
	return w.Owner.Post("agents", body).Text("id")
}

// ModelAt returns an agent's model field for a custom address.
func ModelAt(url string) Fields {
	return Fields{"provider": "custom", "base_url": url, "api_key": APIKey, "name": "scripted"}
}

// Card has the Owner make a card in ORB, and returns its reference.
func (w *Workspace) Card(fields Fields) string {
	w.t.Helper()
	body := Fields{"title": "Write the launch note"}
	maps.Copy(body, fields)
	return w.Owner.Post("projects/ORB/cards", body).Text("ref")
}

// Runs returns an agent's runs with their steps, oldest first.
func (w *Workspace) Runs(agentID string) (runs []Response) {
	w.t.Helper()
	for _, id := range slices.Backward(w.Owner.Get("runs?limit=200&agent_id=" + agentID).Texts("items.#.id")) {
		runs = append(runs, w.Owner.Get("runs/"+id))
	}
	return runs
}

// Ended waits until an agent has no open run, requires that it has had count
// runs, and returns them.
func (w *Workspace) Ended(agentID string, count int) []Response {
	w.t.Helper()
	Until(w.t, fmt.Sprintf("%d runs have ended", count), func() bool {
		ends := w.Owner.Get("runs?limit=200&agent_id=" + agentID).Texts("items.#.ended_at")
		return len(ends) >= count && !slices.Contains(ends, "")
	})
	runs := w.Runs(agentID)
	require.Len(w.t, runs, count)
	return runs
}

// Said returns a member's comments on a card, or its notices for an empty id.
func (w *Workspace) Said(memberID, ref string) []string {
	w.t.Helper()
	bodies := []string{}
	for _, comment := range w.Owner.Get("cards/" + ref + "/comments?limit=200").Get("items").Array() {
		if comment.Get("author.id").String() == memberID {
			bodies = append(bodies, comment.Get("body").String())
		}
	}
	return bodies
}

// Heard returns all that the model has been sent.
func (w *Workspace) Heard() string {
	var all strings.Builder
	for _, request := range w.Model.Requests() {
		all.WriteString(request.Body)
	}
	return all.String()
}

func (w *Workspace) signedIn(session Response) Client {
	client := Client{T: w.t, URL: w.Owner.URL, Token: session.Text("token")}
	client.ID = client.Get("me").Text("id")
	return client
}

func nameFor(handle string) string { return strings.ToUpper(handle[:1]) + handle[1:] }
