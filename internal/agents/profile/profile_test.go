package profile_test

import (
	"io/fs"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/deskmate/deskmate/internal/app"
	. "github.com/deskmate/deskmate/internal/app/apptest"
	"github.com/deskmate/deskmate/internal/outside/model/modeltest"
)

func TestAKeyIsNeverShownOrStoredInTheClear(t *testing.T) {
	w := New(t)
	sam, live := w.Person("sam", "member"), w.Owner.Listen()
	ada := w.Owner.With("Idempotency-Key", "k").Post("agents", Fields{"name": "Ada", "handle": "ada", "model": ModelAt(w.Model.URL), "project_keys": []string{"ORB"}}).Text("id")
	w.Owner.Put("provider-keys/openai", Fields{"api_key": APIKey})
	w.Card(Fields{"assignee_id": ada})
	run := w.Ended(ada, 1)[0]
	require.Equal(t, APIKey, w.Model.Requests()[0].Key)
	require.Equal(t, "WXYZ", w.Owner.Get("agents/"+ada).Text("model.key_last4"))
	require.Equal(t, []string{"scripted", "", ""}, sam.Get("agents/"+ada).Texts("model.[name,key_last4,base_url]"))
	require.NotContains(t, w.Owner.Get("agents").Body+w.Owner.Get("provider-keys").Body+run.Body+live.String(), APIKey)

	w.Stop()
	data := os.DirFS(w.Config.DataDir)
	files, err := fs.Glob(data, "*")
	require.NoError(t, err)
	for _, file := range files {
		content, err := fs.ReadFile(data, file)
		require.NoError(t, err)
		require.False(t, strings.Contains(string(content), APIKey) || strings.Contains(string(content), w.Owner.Token), file)
	}
}

func TestAStoredKeyNeverFollowsToAnotherAddress(t *testing.T) {
	w, elsewhere := New(t), modeltest.New(t)
	ada := w.Agent("ada", nil)
	w.Owner.Refused(422, "Give the API key again", "PATCH agents/"+ada, Fields{"model": Fields{"base_url": elsewhere.URL}})
	w.Owner.Refused(422, "Give the API key again", "PATCH agents/"+ada, Fields{"model": Fields{"provider": "openai"}})
	w.Owner.Refused(422, "Give the API key again", "POST model-checks", Fields{"agent_id": ada, "base_url": elsewhere.URL})
	w.Owner.Refused(422, "its own address", "PATCH agents/"+ada, Fields{"model": Fields{"provider": "openai", "base_url": elsewhere.URL, "api_key": APIKey}})
	w.Owner.Refused(422, "workspace key", "PUT provider-keys/custom", Fields{"api_key": APIKey})

	pasted := w.Owner.Patch("agents/"+ada, Fields{"model": Fields{"name": "other", "base_url": w.Model.URL + "/chat/completions"}})
	require.Equal(t, []string{"other", w.Model.URL, "WXYZ"}, pasted.Texts("model.[name,base_url,key_last4]"))
}

func TestAnAgentUsesItsOwnKeyThenTheWorkspacesThenTheInstances(t *testing.T) {
	w := New(t, func(config *app.Config) { config.ProviderKeys = map[string]string{"openai": "instance-key"} })
	ada := w.Agent("ada", Fields{"model": Fields{"provider": "openai", "name": "scripted"}})
	runs := 0
	uses := func(source, key string) {
		t.Helper()
		w.Card(Fields{"assignee_id": ada})
		runs++
		w.Ended(ada, runs)
		require.Equal(t, key, w.Model.Requests()[runs-1].Key)
		require.Equal(t, source, w.Owner.Get("agents/"+ada).Text("model.key_source"))
	}
	uses("instance", "instance-key")
	w.Owner.Put("provider-keys/openai", Fields{"api_key": " workspace-key\n"})
	uses("workspace", "workspace-key")
	w.Owner.Patch("agents/"+ada, Fields{"model": Fields{"api_key": "its-own-key"}})
	uses("agent", "its-own-key")
	w.Owner.Patch("agents/"+ada, Fields{"model": Fields{"api_key": ""}})
	w.Owner.Delete("provider-keys/openai")
	uses("instance", "instance-key")
	w.Person("mia", "manager").Refused(403, "provider keys", "GET provider-keys", nil)
}

func TestCheckKeyMakesARealCall(t *testing.T) {
	w := New(t)
	w.Model.RequireKey(APIKey)
	for _, choice := range []Fields{ModelAt(w.Model.URL), {"provider": "openai", "name": "m"}, {"provider": "anthropic", "name": "m"}} {
		choice["api_key"] = APIKey
		require.True(t, w.Owner.Post("model-checks", choice).Get("ok").Bool(), choice)
		require.Equal(t, []string{"scripted"}, w.Owner.Post("model-lists", choice).Texts("items"))
		choice["api_key"] = "sk-wrong-0123456789"
		refused := w.Owner.Post("model-checks", choice)
		require.False(t, refused.Get("ok").Bool())
		require.Contains(t, refused.Text("message"), "key")
	}
	w.Person("mia", "manager").Refused(403, "manage agents", "POST model-checks", ModelAt(w.Model.URL))
}

func TestOnlyTheInstanceAdministratorOpensPrivateAddresses(t *testing.T) {
	w := New(t)
	adam := w.Person("adam", "administrator")
	require.Contains(t, adam.Post("model-checks", ModelAt(w.Model.URL)).Text("message"), "instance administrator")

	ada := w.Agent("ada", nil)
	adam.Patch("agents/"+ada, Fields{"model": ModelAt(w.Model.URL)})
	require.True(t, adam.Post("agents/"+ada+"/check", nil).Get("ok").Bool(), "the saved address stays open")

	elsewhere := modeltest.New(t)
	adam.Patch("agents/"+ada, Fields{"model": ModelAt(elsewhere.URL)})
	w.Card(Fields{"assignee_id": ada})
	require.Equal(t, "bad_setup", w.Ended(ada, 1)[0].Text("reason_code"))
	require.Empty(t, elsewhere.Requests())
}

func TestABadAgentIsRefusedByNameAndLeavesNoMember(t *testing.T) {
	w := New(t)
	gus, bob := w.Person("gus", "guest"), w.Agent("bob", nil)
	for _, refusal := range []struct {
		cause, field string
		value        any
	}{
		{"role: expected value", "role", "owner"},
		{"not a guest", "accountable_id", gus.ID},
		{"must be a person", "accountable_id", bob},
		{"max_steps", "limits", Fields{"max_steps": 0}},
		{"concurrent_runs", "limits", Fields{"concurrent_runs": -1}},
		{"must be one of openai", "model", Fields{"provider": "acme", "name": "m"}},
		{"Name the model", "model", Fields{"provider": "openai"}},
		{"such as http://", "model", Fields{"provider": "custom", "name": "m", "base_url": "localhost:11434"}},
		{"cannot hold a password", "model", Fields{"provider": "custom", "name": "m", "base_url": "https://me:pw@example.com"}},
		{"line break", "model", Fields{"provider": "openai", "name": "m", "api_key": "a\r\nX-Evil: b"}},
	} {
		w.Owner.Refused(422, refusal.cause, "POST agents", Fields{"name": "Ada", "handle": "ada", refusal.field: refusal.value})
	}
	require.NotContains(t, w.Owner.Get("members").Texts("items.#.handle"), "ada")
	w.Owner.Refused(404, "agent", "PATCH agents/"+gus.ID, Fields{"name": "Not an agent"})
}

func TestAChangedSecretKeyIsNamedAsTheCause(t *testing.T) {
	w := New(t)
	ada := w.Agent("ada", nil)
	w.Config.SecretKey = strings.Repeat("0f", 32)
	w.Restart(t)
	w.Card(Fields{"assignee_id": ada})
	require.Contains(t, w.Ended(ada, 1)[0].Text("reason"), "secret key has changed")
	require.Equal(t, "error", w.Owner.Get("agents/"+ada).Text("status"))
}
