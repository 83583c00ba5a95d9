package people_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/deskmate/deskmate/internal/app"
	. "github.com/deskmate/deskmate/internal/app/apptest"
	"github.com/deskmate/deskmate/internal/outside/model/modeltest"
)

func TestAWorkspaceDecidesWhatItsLowerRolesMayDo(t *testing.T) {
	w := New(t)
	sam, ada, ref := w.Person("sam", "member", "ORB"), w.Agent("ada", nil), w.Card(nil)
	live := sam.Listen()
	sam.Refused(403, "manage people", "PUT rights/member/create_projects", Fields{"allowed": true})
	for _, fixed := range []string{"administrator/comment", "manager/manage_people", "manager/manage_agents", "guest/view_projects", "guest/edit_cards", "member/fly", "deactivated/comment"} {
		w.Owner.Refused(422, "cannot be changed", "PUT rights/"+fixed, Fields{"allowed": true})
	}
	w.Owner.Put("rights/member/create_projects", Fields{"allowed": true})
	w.Owner.Put("rights/member/edit_cards", Fields{"allowed": false})
	live.Wait("reset", "")
	require.Equal(t, []string{"owner", "administrator", "manager"}, sam.Get("rights").Texts(`items.#(action=="edit_cards").roles`))
	sam.Post("projects", Fields{"key": "OWN", "name": "Own"})
	sam.Refused(403, "may not change", "PATCH cards/"+ref, Fields{"title": "Mine"})

	w.Model.Script(modeltest.Use("update_card", Fields{"ref": ref, "title": "Through the agent"}), modeltest.Say("Tried."))
	sam.Post("cards/"+ref+"/comments", Fields{"body": "@ada rename it"})
	require.Equal(t, "failed", w.Ended(ada, 1)[0].Text("steps.1.state"))
}

func TestDeactivatingEndsAccessAndRunsAndPassesWorkOn(t *testing.T) {
	w := New(t)
	w.Owner.Post("projects", Fields{"key": "SEC", "name": "Secret"})
	sam, kim := w.Person("sam", "member", "ORB", "SEC"), w.Person("kim", "member", "ORB")
	ada, held := w.Agent("ada", Fields{"accountable_id": sam.ID}), modeltest.Say("Late.").Held()
	w.Model.Script(held)
	open, done := w.Card(Fields{"assignee_id": sam.ID}), w.Card(Fields{"assignee_id": sam.ID, "column": "done"})
	hidden := sam.Post("projects/SEC/cards", Fields{"title": "Hidden from Kim", "assignee_id": sam.ID}).Text("ref")
	asked := "cards/" + w.Card(nil) + "/comments"
	sam.Post(asked, Fields{"body": "@ada one"})
	Await(t, "the model call", held.Reached())
	sam.Post(asked, Fields{"body": "@ada two"})
	live, deactivate := sam.Listen(), "members/"+sam.ID+"/deactivate"

	kim.Refused(403, "manage people", "POST "+deactivate, nil)
	w.Owner.Refused(422, "yourself", "POST members/"+w.Owner.ID+"/deactivate", nil)
	w.Owner.Refused(422, "another active person", "POST "+deactivate, Fields{"heir_id": ada})
	w.Owner.Post(deactivate, Fields{"heir_id": kim.ID})

	Await(t, "the stream to close", live.Closed)
	sam.Refused(401, "Sign in", "GET me", nil)
	credentials := Fields{"email": "sam@example.com", "password": Password}
	w.Stranger().Refused(403, "deactivated", "POST /api/v1/sessions", credentials)
	require.Equal(t, "deactivated", w.Ended(ada, 1)[0].Text("reason_code"))
	holder := func(ref string) string { return w.Owner.Get("cards/" + ref).Text("assignee_id") }
	require.Equal(t, []string{kim.ID, sam.ID, ""}, []string{holder(open), holder(done), holder(hidden)})
	require.Equal(t, kim.ID, w.Owner.Get("agents/"+ada).Text("accountable_id"))
	w.Owner.Refused(422, "not a member", "PATCH cards/"+open, Fields{"assignee_id": sam.ID})

	w.Owner.Post("members/"+sam.ID+"/reactivate", nil)
	sam.Refused(401, "Sign in", "GET me", nil)
	sam.Token = w.Stranger().Post("/api/v1/sessions", credentials).Text("token")
	sam.Get("cards/" + hidden)
}

func TestAResetLinkSetsAPasswordOnceAndOpensNothingElse(t *testing.T) {
	w := New(t)
	sam, adam := w.Person("sam", "member"), w.Person("adam", "administrator")
	sam.Refused(403, "manage people", "POST members/"+adam.ID+"/reset-links", nil)
	adam.Refused(403, "Only an Owner", "POST members/"+w.Owner.ID+"/reset-links", nil)
	spare, link := adam.Post("members/"+sam.ID+"/reset-links", nil), adam.Post("members/"+sam.ID+"/reset-links", nil)
	require.Equal(t, w.URL+"/reset-password#token="+link.Text("token"), link.Text("url"))
	holder := w.Stranger()
	holder.Token = link.Text("token")
	holder.Refused(401, "Sign in", "GET me", nil)
	holder.Refused(401, "Sign in", "GET /api/v1/account", nil)

	reset := func(token string) Fields { return Fields{"token": token, "password": "a whole new password"} }
	w.Stranger().Post("/api/v1/password-resets", reset(link.Text("token")))
	sam.Refused(401, "Sign in", "GET me", nil)
	for _, token := range []string{link.Text("token"), spare.Text("token"), adam.Token} {
		w.Stranger().Refused(401, "has been used", "POST /api/v1/password-resets", reset(token))
	}

	fromTheShell, err := app.NewResetLink(t.Context(), w.Config, "OLIVE@example.com")
	require.NoError(t, err)
	_, token, _ := strings.Cut(fromTheShell, "token=")
	late := adam.Post("members/"+sam.ID+"/reset-links", nil).Text("token")
	w.Stranger().Post("/api/v1/password-resets", reset(token))
	w.Advance(25 * time.Hour)
	w.Stranger().Refused(401, "expired", "POST /api/v1/password-resets", reset(late))
}

func TestAResetLinkEndsWithItsMakersRight(t *testing.T) {
	w := New(t)
	sam, pat, adam := w.Person("sam", "member"), w.Person("pat", "member"), w.Person("adam", "administrator")
	offer := func(to Client) Fields {
		return Fields{"token": adam.Post("members/"+to.ID+"/reset-links", nil).Text("token"), "password": "a whole new password"}
	}
	forSam, forPat := offer(sam), offer(pat)
	w.Owner.Patch("members/"+sam.ID, Fields{"role": "owner"})
	w.Stranger().Refused(401, "expired", "POST /api/v1/password-resets", forSam)
	w.Owner.Post("members/"+adam.ID+"/deactivate", Fields{})
	w.Stranger().Refused(401, "expired", "POST /api/v1/password-resets", forPat)
}

func TestAResetRevokesAPITokens(t *testing.T) {
	w := New(t)
	intruder := w.Person("sam", "member")
	intruder.Token = intruder.Post("/api/v1/account/tokens", Fields{"name": "Kept"}).Text("token")
	token := w.Owner.Post("members/"+intruder.ID+"/reset-links", nil).Text("token")
	w.Stranger().Post("/api/v1/password-resets", Fields{"token": token, "password": "a whole new password"})
	intruder.Refused(401, "Sign in", "GET me", nil)
}

func TestWorkspacesShareAccountsAndNothingElse(t *testing.T) {
	w := New(t)
	const beta = "/api/v1/w/beta/"
	sam, adam, ada := w.Person("sam", "member", "ORB"), w.Person("adam", "administrator"), w.Agent("ada", nil)
	ref := w.Card(Fields{"title": "Walrus", "assignee_id": ada})
	run := w.Ended(ada, 1)[0].Text("id")
	adam.Refused(403, "instance administrator", "POST /api/v1/workspaces", Fields{"name": "Beta", "slug": "beta"})
	adam.Refused(403, "instance administrator", "GET /api/v1/accounts", nil)
	w.Owner.Refused(409, "taken", "POST /api/v1/workspaces", Fields{"name": "Again", "slug": Slug})
	w.Owner.Post("/api/v1/workspaces", Fields{"name": "Beta", "slug": "beta"})
	sam.Refused(404, "workspace", "GET "+beta+"me", nil)

	token := w.Owner.Post(beta+"invites", Fields{"email": "sam@example.com", "role": "owner"}).Text("token")
	require.True(t, w.Stranger().Post("/api/v1/invites/preview", Fields{"token": token}).Get("has_account").Bool())
	acceptance := Fields{"token": token, "name": "Samuel", "handle": "sam", "password": "somebody's guess"}
	w.Stranger().Refused(422, "not its password", "POST /api/v1/invites/accept", acceptance)
	acceptance["password"] = Password
	require.Equal(t, []string{"beta", Slug}, w.Stranger().Post("/api/v1/invites/accept", acceptance).Texts("workspaces.#.slug"))
	require.Equal(t, []string{"3", "2"}, w.Owner.Get("/api/v1/workspaces").Texts("items.#.people"))

	w.Indexed()
	for _, path := range []string{"cards/" + ref, "projects/ORB", "agents/" + ada, "runs/" + run} {
		sam.Refused(404, "does not exist", "GET "+beta+path, nil)
	}
	require.Empty(t, sam.Get(beta+"search?q=walrus").Texts("items"))
	adam.Refused(403, "beyond this workspace", "POST members/"+sam.ID+"/reset-links", nil)
	adam.Post("members/"+sam.ID+"/deactivate", nil)
	sam.Refused(404, "workspace", "GET me", nil)
	require.Equal(t, "Samuel", sam.Get(beta+"me").Text("name"))

	accounts := w.Owner.Get("/api/v1/accounts").Texts("items.#.id")
	w.Owner.Refused(422, "Only another", "PATCH /api/v1/accounts/"+accounts[1], Fields{"instance_admin": false})
	w.Owner.Patch("/api/v1/accounts/"+accounts[0], Fields{"instance_admin": true})
	adam.Get("/api/v1/workspaces")
}

func TestTheAuditLogSaysWhoDidWhatAndHoldsNoSecret(t *testing.T) {
	w := New(t)
	sam, ada := w.Person("sam", "member", "ORB"), w.Agent("ada", Fields{"project_keys": nil})
	w.Owner.Patch("members/"+sam.ID, Fields{"role": "manager"})
	w.Owner.Patch("agents/"+ada, Fields{"model": Fields{"api_key": "another-secret"}})
	w.Owner.Put("provider-keys/openai", Fields{"api_key": APIKey})
	w.Owner.Put("rights/reader/comment", Fields{"allowed": true})
	sam.Post("/api/v1/account/tokens", Fields{"name": "Script"})
	w.Card(nil)

	sam.Refused(403, "manage people", "GET audit-log", nil)
	first := w.Owner.Get("audit-log?limit=7")
	deeds := append(first.Texts("items.#.summary"), w.Owner.Get("audit-log?cursor="+first.Text("next_cursor")).Texts("items.#.summary")...)
	slices.Reverse(deeds)
	require.Equal(t, []string{
		"joined as owner", "signed in", "invited sam@example.com as member", "joined as member", "signed in", "put @sam in ORB",
		"added the agent @ada as manager", "set the model, address, key of @ada", "changed the role of @sam from member to manager",
		"set the key of @ada", "set the workspace's key for openai", "decided that a reader may comment", "made the API token Script",
	}, deeds)
	require.Equal(t, sam.ID, first.Text("items.0.actor_id"))
}
