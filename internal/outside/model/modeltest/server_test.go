package modeltest

import (
	"context"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/deskmate/deskmate/internal/outside/model"
	"github.com/deskmate/deskmate/internal/outside/model/connect"
)

var (
	hello  = model.Message{User: "Hello"}
	said   = model.Message{Assistant: &model.Turn{Text: "Hi"}}
	called = model.Message{Assistant: &model.Turn{Text: "Looking.", Calls: []model.ToolCall{{ID: "a", Name: "find"}}}}
	result = model.Message{ToolResult: &model.ToolResult{CallID: "a", Text: "Found."}}
)

func TestAScriptGoesByTheNumberOfTurns(t *testing.T) {
	eachProvider(t, func(t *testing.T, provider string) {
		server := New(t)
		server.Script(Use("find", nil), Say("Second"), Say("Last").CutOff())
		server.FailNext(Fail(503, "Busy"))
		client := clientOf(t, server, provider)

		_, err := client.Complete(t.Context(), conversation(hello), nil)
		require.ErrorContains(t, err, "Busy")

		tests := []struct {
			request model.Request
			text    string
			finish  model.Finish
		}{
			{conversation(hello), "", model.Finished},
			{conversation(hello, called, result), "Second", model.Finished},
			{conversation(hello, called, result), "Second", model.Finished},
			{conversation(hello, called, result, said, hello, said, hello), "Last", model.CutOff},
			{model.Request{Messages: []model.Message{hello}}, "OK.", model.Finished},
		}
		for _, test := range tests {
			reply, err := client.Complete(t.Context(), test.request, nil)
			require.NoError(t, err)
			assert.Equal(t, test.text, reply.Turn.Text)
			assert.Equal(t, test.finish, reply.Finish)
		}
		require.Len(t, server.Requests(), 5)
		assert.Equal(t, 3, server.Requests()[4].Turns)
	})
}

func TestAHeldReply(t *testing.T) {
	server := New(t)
	held := Say("At last").Held()
	server.Script(held)
	client := clientOf(t, server, "custom")

	ctx, hangUp := context.WithCancel(t.Context())
	go func() {
		<-held.Reached()
		hangUp()
	}()
	_, err := client.Complete(ctx, conversation(hello), nil)
	require.ErrorIs(t, err, context.Canceled)
	<-held.Abandoned()

	held.Release()
	reply, err := client.Complete(t.Context(), conversation(hello), nil)
	require.NoError(t, err)
	assert.Equal(t, "At last", reply.Turn.Text)
}

func TestTheEndOfATestReleasesHeldReplies(t *testing.T) {
	outcome := make(chan error)
	t.Run("holding", func(t *testing.T) {
		server := New(t)
		held := Say("At last").Held()
		server.Script(held)
		client := clientOf(t, server, "custom")
		go func() {
			_, err := client.Complete(context.Background(), conversation(hello), nil)
			outcome <- err
		}()
		<-held.Reached()
	})
	assert.NoError(t, <-outcome)
}

func TestUnpairedCallsAndResultsFailTheTest(t *testing.T) {
	eachProvider(t, func(t *testing.T, provider string) {
		for _, request := range []model.Request{
			conversation(hello, called),
			conversation(hello, called, hello, result),
			conversation(hello, said, result),
			conversation(hello, called, result, result),
		} {
			watcher := errorWatcher{TB: t, errors: make(chan string, 1)}
			_, err := clientOf(t, New(watcher), provider).Complete(t.Context(), request, nil)
			assert.ErrorContains(t, err, "HTTP 400")
			assert.Len(t, watcher.errors, 1)
		}
	})
}

func eachProvider(t *testing.T, test func(t *testing.T, provider string)) {
	for _, provider := range model.Providers {
		t.Run(provider.ID, func(t *testing.T) { test(t, provider.ID) })
	}
}

func clientOf(t *testing.T, server *Server, provider string) model.Client {
	client, err := connect.New(map[string]string{provider: server.URL})(model.Endpoint{Provider: provider})
	require.NoError(t, err)
	return client
}

func conversation(messages ...model.Message) model.Request {
	return model.Request{Tools: []model.Tool{{Name: "find"}}, Messages: messages}
}

type errorWatcher struct {
	testing.TB
	errors chan string
}

func (w errorWatcher) Errorf(format string, args ...any) { w.errors <- fmt.Sprintf(format, args...) }
