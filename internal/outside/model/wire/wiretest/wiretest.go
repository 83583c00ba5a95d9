// Package wiretest lets the protocols' own tests choose every byte of a reply.
// Other tests should script a model with modeltest.
package wiretest

import (
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"github.com/jonboulle/clockwork"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/deskmate/deskmate/internal/outside/model"
	"github.com/deskmate/deskmate/internal/outside/model/wire"
)

// What every target here is set up with.
const (
	Key    = "sk-test-Zq81mXw04LbnR7tYc3Vd"
	Origin = "acme/large"
)

// Hello is the smallest request.
var Hello = model.Request{Messages: []model.Message{{User: "Hello"}}}

// Target serves handler on loopback until the test ends. Its clock is a fake.
func Target(t testing.TB, handler http.HandlerFunc) wire.Target {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	baseURL, err := url.Parse(server.URL + "/v1")
	require.NoError(t, err)
	return wire.Target{
		Name: "Acme", Origin: Origin, BaseURL: baseURL, Key: Key, Model: "large",
		HTTP: server.Client(), Clock: clockwork.NewFakeClock(),
	}
}

// Receive returns what a client makes of a 200 with the given body.
func Receive(t testing.TB, protocol wire.Protocol, body string) (model.Reply, error) {
	target := Target(t, func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, body) })
	return wire.NewClient(protocol, target).Complete(t.Context(), Hello, nil)
}

// Sent returns the body that a client sends for request.
func Sent(t testing.TB, protocol wire.Protocol, request model.Request) gjson.Result {
	bodies := make(chan []byte, 1)
	target := Target(t, func(_ http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		bodies <- body
	})
	_, _ = wire.NewClient(protocol, target).Complete(t.Context(), request, nil)
	require.Len(t, bodies, 1, "no request arrived")
	return gjson.ParseBytes(<-bodies)
}

// Events frames each piece of data as a server-sent event.
func Events(data ...string) string {
	return "data: " + strings.Join(data, "\n\ndata: ") + "\n\n"
}

// A Case is a body and the outcome that it should have.
type Case struct {
	Name, Body      string
	Text, Reasoning string
	Calls           []model.ToolCall
	Finish          model.Finish
	Usage           *model.Usage
	// Native is compared as JSON, if given.
	Native string
	Fails  model.ErrorKind
}

// Check runs each case as a subtest.
func Check(t *testing.T, protocol wire.Protocol, cases []Case) {
	for _, want := range cases {
		t.Run(want.Name, func(t *testing.T) {
			reply, err := Receive(t, protocol, want.Body)
			if want.Fails == "" {
				require.NoError(t, err)
			} else {
				Failure(t, err, want.Fails)
			}
			require.Equal(t, want.Text, reply.Turn.Text)
			require.Equal(t, want.Reasoning, reply.Turn.Reasoning)
			require.Equal(t, want.Calls, reply.Turn.Calls)
			require.Equal(t, want.Finish, reply.Finish)
			require.Equal(t, want.Usage, reply.Usage)
			if want.Native != "" {
				require.JSONEq(t, want.Native, string(reply.Turn.Native))
			}
		})
	}
}

// Failure requires err to be a model error of the given kind, and returns it.
func Failure(t testing.TB, err error, kind model.ErrorKind) model.Error {
	t.Helper()
	var failure *model.Error
	require.ErrorAs(t, err, &failure)
	require.Equal(t, kind, failure.Kind, failure.Message)
	return *failure
}

// Conversation has a system text, a tool, and a turn of two calls, of which
// the second is invalid and failed. Two user messages follow the results.
func Conversation() model.Request {
	return model.Request{
		System: "Be brief.",
		Tools:  []model.Tool{{Name: "find", Description: "Finds.", Schema: []byte(`{"type":"object"}`)}},
		Messages: []model.Message{
			{User: "Hello"},
			{Assistant: &model.Turn{Text: "Looking.", Origin: Origin, Calls: []model.ToolCall{
				{ID: "a", Name: "find", Arguments: `{"q":1}`},
				{ID: "b", Name: "find", Arguments: `{"q":`},
			}}},
			{ToolResult: &model.ToolResult{CallID: "a", Text: "Found."}},
			{ToolResult: &model.ToolResult{CallID: "b", Text: "Bad JSON.", Failed: true}},
			{User: "Hurry."},
			{User: "Please."},
		},
	}
}
