package profile_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/deskmate/deskmate/internal/app"
	. "github.com/deskmate/deskmate/internal/app/apptest"
	"github.com/deskmate/deskmate/internal/outside/model"
	"github.com/deskmate/deskmate/internal/outside/model/modeltest"
)

func TestEveryProviderWorksWithTheOperatorsAddressAndKey(t *testing.T) {
	gateway := modeltest.New(t)
	gateway.Script(modeltest.Use("no_such_tool", nil).Reasoning("Hm"), modeltest.Say("Done."))
	w := New(t, func(config *app.Config) {
		config.ProviderKeys = map[string]string{}
		for _, provider := range model.Providers {
			config.ProviderURLs[provider.ID], config.ProviderKeys[provider.ID] = gateway.URL, "key-for-"+provider.ID
		}
	})
	require.Empty(t, w.Owner.Get("/api/v1/providers").Texts("items.#(needs_address==true)#.id"))
	for _, provider := range model.Providers {
		gateway.RequireKey("key-for-" + provider.ID)
		agent := w.Agent(provider.ID, Fields{"model": Fields{"provider": provider.ID, "name": "scripted"}})
		require.True(t, w.Owner.Post("agents/"+agent+"/check", nil).Get("ok").Bool(), provider.ID)
		w.Card(Fields{"assignee_id": agent})
		require.Equal(t, "Done.", w.Ended(agent, 1)[0].Text("answer"), provider.ID)
	}
}

func TestASharedAzureKeyGoesOnlyToAzure(t *testing.T) {
	w := New(t)
	w.Owner.Put("provider-keys/azure", Fields{"api_key": APIKey})
	ada := w.Agent("ada", Fields{"model": Fields{"provider": "azure", "name": "ours", "base_url": "https://acme.openai.azure.com/openai/responses?api-version=1"}})
	require.Equal(t, "workspace", w.Owner.Get("agents/"+ada).Text("model.key_source"))

	moved := w.Owner.Patch("agents/"+ada, Fields{"model": Fields{"base_url": w.Model.URL}})
	require.Equal(t, "none", moved.Text("model.key_source"))
	require.False(t, w.Owner.Post("agents/"+ada+"/check", nil).Get("ok").Bool())
	require.True(t, w.Owner.Post("model-checks", Fields{"agent_id": ada, "api_key": "its-own"}).Get("ok").Bool())
}
