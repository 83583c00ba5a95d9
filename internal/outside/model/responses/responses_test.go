package responses

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/deskmate/deskmate/internal/outside/model"
	"github.com/deskmate/deskmate/internal/outside/model/wire"
	"github.com/deskmate/deskmate/internal/outside/model/wire/wiretest"
)

const (
	thought   = `{"type":"reasoning","id":"rs_1","encrypted_content":"c2ln+/==","summary":[{"text":"One"},{"text":"Two"}]}`
	greeting  = `{"type":"message","id":"msg_1","role":"assistant","phase":"commentary","content":[{"type":"output_text","text":"Hi"}]}`
	find      = `{"type":"function_call","id":"fc_1","call_id":"a","name":"find","arguments":"{}"}`
	hi        = `{"type":"response.output_text.delta","delta":"Hi"}`
	completed = `{"type":"response.completed","response":{"error":null}}`
)

var (
	events = wiretest.Events
	found  = []model.ToolCall{{ID: "a", Name: "find", Arguments: "{}"}}
)

func done(item string) string { return `{"type":"response.output_item.done","item":` + item + `}` }

func incomplete(reason string) string {
	return `{"type":"response.incomplete","response":{"incomplete_details":{"reason":"` + reason + `"}}}`
}

func TestRequest(t *testing.T) {
	request := wiretest.Conversation()
	request.MaxOutput = 1
	assert.JSONEq(t, `{
		"model":"large","stream":true,"store":false,"max_output_tokens":16,
		"instructions":"Be brief.","prompt_cache_key":"`+wire.CacheKey("Be brief.")+`",
		"tools":[{"type":"function","name":"find","description":"Finds.","parameters":{"type":"object","properties":{}},"strict":false}],
		"input":[
			{"role":"user","content":"Hello"},
			{"role":"assistant","content":"Looking."},
			{"type":"function_call","call_id":"a","name":"find","arguments":"{\"q\":1}"},
			{"type":"function_call","call_id":"b","name":"find","arguments":"{\"invalid_json\":\"{\\\"q\\\":\"}"},
			{"type":"function_call_output","call_id":"a","output":"Found."},
			{"type":"function_call_output","call_id":"b","output":"Error: Bad JSON."},
			{"role":"user","content":"Hurry.\n\nPlease."}]
	}`, wiretest.Sent(t, Protocol, request).Raw)
}

func TestReplies(t *testing.T) {
	wiretest.Check(t, Protocol, []wiretest.Case{
		{
			Name: "items are kept as they were streamed",
			Body: events(done(thought), hi, done(greeting), done(find),
				`{"type":"response.completed","response":{"output":[{"type":"reasoning","encrypted_content":"other"}]}}`),
			Text: "Hi", Reasoning: "One\n\nTwo", Calls: found, Finish: model.Finished,
			Native: "[" + thought + "," + greeting + "," + find + "]",
		},
		{
			Name: "reasoning that nothing follows", Body: events(done(greeting), done(thought), completed),
			Text: "Hi", Reasoning: "One\n\nTwo", Finish: model.Finished, Native: "[" + greeting + "]",
		},
		{
			Name: "not streamed",
			Body: `{"status":"completed","error":null,"output":[` + greeting + `,` + find + `],"usage":{
				"input_tokens":100,"input_tokens_details":{"cached_tokens":60,"cache_write_tokens":30},"output_tokens":7}}`,
			Text: "Hi", Calls: found, Finish: model.Finished, Usage: &model.Usage{Input: 10, CachedInput: 60, CacheWrite: 30, Output: 7},
		},
		{Name: "cut off", Body: events(hi, done(find), incomplete("max_output_tokens")), Text: "Hi", Finish: model.CutOff},
		{Name: "filtered", Body: events(incomplete("content_filter")), Finish: model.Blocked},
		{Name: "refusal", Body: events(`{"type":"response.refusal.delta","delta":"No."}`, completed), Text: "No.", Finish: model.Blocked},
		{Name: "no ending", Body: events(hi, done(find)), Text: "Hi", Fails: model.Unavailable},
		{Name: "flat error event", Body: events(`{"type":"error","code":"context_length_exceeded"}`), Fails: model.TooLong},
		{
			Name:  "failed",
			Body:  events(`{"type":"response.failed","response":{"error":{"code":"insufficient_quota"},"usage":{"input_tokens":5}}}`),
			Fails: model.OutOfCredit, Usage: &model.Usage{Input: 5},
		},
		{Name: "failed without a cause", Body: events(`{"type":"response.failed","response":{}}`), Fails: model.Unavailable},
	})
}

func TestReasoningWithoutItsContentIsNotSentBack(t *testing.T) {
	reply, err := wiretest.Receive(t, Protocol, events(done(`{"type":"reasoning","id":"rs_1"}`), done(find), completed))
	require.NoError(t, err)
	assert.Equal(t, found, reply.Turn.Calls)
	assert.Empty(t, reply.Turn.Native)
}
