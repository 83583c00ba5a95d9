package connect

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/deskmate/deskmate/internal/outside/model"
	"github.com/deskmate/deskmate/internal/outside/model/modeltest"
	"github.com/deskmate/deskmate/internal/outside/model/wire/wiretest"
)

var withTools = model.Request{Tools: []model.Tool{{Name: "find"}}, Messages: wiretest.Hello.Messages}

func TestAConversationWithEachProvider(t *testing.T) {
	for _, provider := range model.Providers {
		t.Run(provider.ID, func(t *testing.T) {
			server := modeltest.New(t)
			server.RequireKey(wiretest.Key)
			server.Script(
				modeltest.Calls(modeltest.Call{Name: "find", Arguments: `{"q":1}`}, modeltest.Call{Name: "find", Arguments: `{"q`}).Reasoning("Private thought"),
				modeltest.Say("Done."),
			)
			endpoint := model.Endpoint{Provider: provider.ID, APIKey: " " + wiretest.Key + "\n", Model: "scripted"}
			client := clientAt(t, server.URL, endpoint)

			first, err := client.Complete(t.Context(), withTools, nil)
			require.NoError(t, err)
			assert.Equal(t, &model.Usage{Input: 400, CachedInput: 600, Output: 100}, first.Usage)
			require.Len(t, first.Turn.Calls, 2)

			request := withTools
			request.Messages = []model.Message{
				{User: "Hello"},
				{Assistant: stored(t, first.Turn)},
				{ToolResult: &model.ToolResult{CallID: first.Turn.Calls[0].ID, Text: "One"}},
				{ToolResult: &model.ToolResult{CallID: first.Turn.Calls[1].ID, Text: "Two"}},
				{User: "Go on."},
			}
			endpoint.Model = "another"
			for _, client := range []model.Client{client, clientAt(t, server.URL, endpoint)} {
				reply, err := client.Complete(t.Context(), request, nil)
				require.NoError(t, err)
				assert.Equal(t, "Done.", reply.Turn.Text)
			}

			requests := server.Requests()
			assert.Equal(t, provider.Protocol, requests[1].Protocol)
			assert.Equal(t, []string{"One", "Two"}, requests[1].ToolResults)
			assert.Contains(t, requests[1].Body, "Private thought")
			assert.NotContains(t, requests[2].Body, "Private thought", "another model was sent the native form")
			assert.NotContains(t, requests[2].Body, "signature-0")

			ids, err := client.Models(t.Context())
			require.NoError(t, err)
			assert.Equal(t, !provider.HasDeployments, slices.Equal(ids, []string{"scripted"}), ids)
		})
	}
}

func TestAWrongKeyIsNotQuoted(t *testing.T) {
	server := modeltest.New(t)
	server.RequireKey("another")
	for _, provider := range model.Providers {
		client := clientAt(t, server.URL, model.Endpoint{Provider: provider.ID, APIKey: wiretest.Key})
		_, callErr := client.Complete(t.Context(), wiretest.Hello, nil)
		_, listErr := client.Models(t.Context())
		failures := []error{callErr, listErr}
		if provider.HasDeployments {
			failures = failures[:1]
		}
		for _, err := range failures {
			assert.NotContains(t, wiretest.Failure(t, err, model.BadKey).Message, wiretest.Key[len(wiretest.Key)-4:])
		}
	}
}

func TestAnEmptyKeySendsNoCredentials(t *testing.T) {
	t.Setenv("OPENAI_API_KEY", "from-the-environment")
	t.Setenv("ANTHROPIC_API_KEY", "from-the-environment")
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		for _, name := range []string{"Authorization", "X-Api-Key", "Api-Key", "X-Goog-Api-Key"} {
			assert.NotContains(t, r.Header, name)
		}
		w.WriteHeader(http.StatusUnauthorized)
	}))
	defer server.Close()

	for _, provider := range model.Providers {
		_, err := clientAt(t, server.URL, model.Endpoint{Provider: provider.ID}).Complete(t.Context(), wiretest.Hello, nil)
		assert.ErrorContains(t, err, "needs an API key")
	}
}

func TestACustomAddress(t *testing.T) {
	server := modeltest.New(t)
	for _, suffix := range []string{"", "/", "/chat/completions", "?api-version=1", " "} {
		client, err := New(nil)(model.Endpoint{Provider: "custom", BaseURL: server.URL + suffix, AllowPrivate: true})
		require.NoError(t, err)
		_, err = client.Complete(t.Context(), wiretest.Hello, nil)
		assert.NoError(t, err, suffix)
	}

	client, err := New(nil)(model.Endpoint{Provider: "custom", BaseURL: server.URL})
	require.NoError(t, err)
	_, err = client.Complete(t.Context(), wiretest.Hello, nil)
	assert.Contains(t, wiretest.Failure(t, err, model.BadSetup).Message, "loopback address")
}

func TestAListedProviderIgnoresTheEndpointsAddress(t *testing.T) {
	provider, _ := model.FindProvider("openai")
	address, allowPrivate := chooseAddress(provider, "", model.Endpoint{BaseURL: "http://localhost", AllowPrivate: true})
	assert.Equal(t, provider.BaseURL, address)
	assert.False(t, allowPrivate)
}

func TestBadEndpoints(t *testing.T) {
	tests := []struct {
		endpoint model.Endpoint
		kind     model.ErrorKind
	}{
		{model.Endpoint{Provider: "nobody"}, model.BadSetup},
		{model.Endpoint{Provider: "custom"}, model.BadSetup},
		{model.Endpoint{Provider: "custom", BaseURL: "localhost:11434/v1"}, model.BadSetup},
		{model.Endpoint{Provider: "custom", BaseURL: "ftp://localhost/hunter2"}, model.BadSetup},
		{model.Endpoint{Provider: "custom", BaseURL: "http://me:hunter2@localhost"}, model.BadSetup},
		{model.Endpoint{Provider: "openai", APIKey: "hunter2\nhunter2"}, model.BadKey},
	}
	for _, test := range tests {
		_, err := New(nil)(test.endpoint)
		assert.NotContains(t, wiretest.Failure(t, err, test.kind).Message, "hunter2")
	}
}

func clientAt(t require.TestingT, address string, endpoint model.Endpoint) model.Client {
	client, err := New(map[string]string{endpoint.Provider: address})(endpoint)
	require.NoError(t, err)
	return client
}

func stored(t *testing.T, turn model.Turn) *model.Turn {
	encoded, err := json.Marshal(turn)
	require.NoError(t, err)
	var decoded model.Turn
	require.NoError(t, json.Unmarshal(encoded, &decoded))
	return &decoded
}
