package connect

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/deskmate/deskmate/internal/outside/model"
	"github.com/deskmate/deskmate/internal/outside/model/modeltest"
	"github.com/deskmate/deskmate/internal/outside/model/wire"
	"github.com/deskmate/deskmate/internal/outside/model/wire/wiretest"
)

var page = model.Image{MediaType: "image/png", Data: []byte("a page")}

func TestWhatEachProviderIsSent(t *testing.T) {
	tests := []struct{ provider, model, path, want string }{
		{"openai", "m", "reasoning.summary", `"auto"`},
		{"azure", "m", "include", `["reasoning.encrypted_content"]`},
		{"anthropic", "m", "thinking.display", `"summarized"`},
		{"gemini", "m", "generationConfig", `{"maxOutputTokens":50,"thinkingConfig":{"includeThoughts":true}}`},
		{"deepseek", "m", "messages.2.reasoning_content", `""`},
		{"groq", "m", "messages.2.reasoning_content", ``},
		{"mistral", "m", "stream_options", ``},
		{"mistral", "m", "messages.2.tool_calls.0.id", `"c00000001"`},
		{"mistral", "m", "messages.#.role", `["system","user","assistant","tool","tool","assistant","user"]`},
		{"custom", "Devstral-Small", "messages.5.role", `"assistant"`},
		{"custom", "m", "messages.5.role", `"user"`},
		{"custom", "m", "@keys", `["max_tokens","messages","model","stream","stream_options","tools"]`},
		{"fireworks", "m", "prompt_cache_key", `"` + wire.CacheKey("Be brief.") + `"`},
		{"qwen", "m", "parallel_tool_calls", `true`},
		{"glm", "m", "thinking.clear_thinking", `false`},
		{"openrouter", "anthropic/m", "[cache_control.type,messages.0.content.0.cache_control.type]", `["ephemeral","ephemeral"]`},
		{"openrouter", "openai/m", "cache_control", ``},
	}
	server, request := modeltest.New(t), wiretest.Conversation()
	request.MaxOutput = 50
	for i, test := range tests {
		_, err := clientAt(t, server.URL, model.Endpoint{Provider: test.provider, Model: test.model}).Complete(t.Context(), request, nil)
		require.NoError(t, err)
		assert.Equal(t, test.want, gjson.Get(server.Requests()[i].Body, test.path).Raw, test)
	}
}

func TestHowEachProtocolIsAddressed(t *testing.T) {
	for provider, want := range map[string]string{
		"openai":    "/responses Authorization: Bearer key",
		"azure":     "/responses Api-Key: key",
		"anthropic": "/messages X-Api-Key: key",
		"gemini":    "/models/m:streamGenerateContent?alt=sse X-Goog-Api-Key: key",
		"groq":      "/chat/completions Authorization: Bearer key",
	} {
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			got := r.URL.String()
			for name, values := range r.Header {
				if strings.HasSuffix(values[0], "key") {
					got += " " + name + ": " + values[0]
				}
			}
			assert.Equal(t, want, got)
			_, _ = io.WriteString(w, `{"error":"Heard"}`)
		}))
		_, err := clientAt(t, server.URL, model.Endpoint{Provider: provider, APIKey: "key", Model: "m"}).Complete(t.Context(), wiretest.Hello, nil)
		assert.ErrorContains(t, err, "Heard")
		server.Close()
	}
}

func TestACustomAddressAtAKnownHost(t *testing.T) {
	quirks, _ := habitsOf("custom", "team.openai.azure.com", "m")
	assert.Equal(t, wire.CompletionCap|wire.CutsPromptSilently, quirks)
}

func TestPicturesAreSentUntilTheyAreRefused(t *testing.T) {
	for _, provider := range model.Providers {
		t.Run(provider.ID, func(t *testing.T) {
			server, request := modeltest.New(t), wiretest.Conversation()
			request.Messages[2].ToolResult.Images = []model.Image{page, page}
			server.FailNext(modeltest.Fail(400, `{"error":{"message":"content must be a string"}}`))
			client := clientAt(t, server.URL, model.Endpoint{Provider: provider.ID})
			reply, err := client.Complete(t.Context(), request, nil)
			require.NoError(t, err)

			request.Messages = append(request.Messages, model.Message{Assistant: stored(t, reply.Turn)}, model.Message{User: "And now?"})
			_, err = client.Complete(t.Context(), request, nil)
			require.NoError(t, err)

			sent := server.Requests()
			require.Len(t, sent, 3)
			assert.Equal(t, []model.Image{page, page}, sent[0].Images)
			for _, later := range sent[1:] {
				assert.Empty(t, later.Images)
				assert.Contains(t, later.ToolResults[0], "Pictures left out")
			}
		})
	}
}

func TestWhatIsLeftOutAfterARefusal(t *testing.T) {
	tests := []struct {
		provider string
		status   int
		message  string
		// leftOut is empty where the refusal must stand.
		leftOut string
	}{
		{"openai", 400, "Your organization must be verified to generate reasoning summaries.", `"summary":"auto"`},
		{"openai", 400, "The encrypted content for item 1 could not be verified.", "signature-0"},
		{"anthropic", 400, "adaptive thinking is not supported on this model", "adaptive"},
		{"anthropic", 400, "The thinking block is bound to a different conversation.", "signature-0"},
		{"gemini", 400, "include_thoughts is only enabled when thinking is enabled", "includeThoughts"},
		{"gemini", 400, "Corrupted thought signature.", "signature-0"},
		{"mistral", 422, "prompt_cache_key: Extra inputs are not permitted", "prompt_cache_key"},
		{"groq", 400, "property 'reasoning_content' is unsupported", "reasoning_content"},
		{"openrouter", 404, "No endpoints found that support image input", "image_url"},
		{"custom", 500, "image input is not supported", "image_url"},
		{"glm", 503, "The thinking model is overloaded", ""},
		{"openai", 429, "Too many images a minute", ""},
		{"anthropic", 400, "prompt is too long", ""},
	}
	for _, test := range tests {
		t.Run(test.message, func(t *testing.T) {
			server, request := modeltest.New(t), withTools
			server.Script(modeltest.Use("find", nil).Reasoning("Hm"))
			client := clientAt(t, server.URL, model.Endpoint{Provider: test.provider})
			request.System = "Be brief."
			first, err := client.Complete(t.Context(), request, nil)
			require.NoError(t, err)

			result := model.ToolResult{CallID: first.Turn.Calls[0].ID, Images: []model.Image{page}}
			request.Messages = []model.Message{{User: "Hello"}, {Assistant: &first.Turn}, {ToolResult: &result}}
			server.FailNext(modeltest.Fail(test.status, `{"error":{"message":"`+test.message+`"}}`))
			second, err := client.Complete(t.Context(), request, nil)
			if test.leftOut == "" {
				require.ErrorContains(t, err, test.message)
				return
			}
			require.NoError(t, err)
			assert.Len(t, second.Turn.Conceded, 1)
			assert.Contains(t, server.Requests()[1].Body, test.leftOut)
			assert.NotContains(t, server.Requests()[2].Body, test.leftOut)
		})
	}
}

func TestARefusalThatNothingEndsIsReported(t *testing.T) {
	server, request := modeltest.New(t), wiretest.Conversation()
	request.Messages[2].ToolResult.Images = []model.Image{page}
	server.Script(modeltest.Fail(400, "No signature, no reasoning, no image"))
	_, err := clientAt(t, server.URL, model.Endpoint{Provider: "openai"}).Complete(t.Context(), request, nil)
	wiretest.Failure(t, err, model.Rejected)
	assert.Len(t, server.Requests(), 3)
}
