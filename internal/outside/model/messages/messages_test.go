package messages

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/deskmate/deskmate/internal/outside/model"
	"github.com/deskmate/deskmate/internal/outside/model/wire/wiretest"
)

var (
	events = wiretest.Events
	hi     = blockEvents(0, `{"type":"text","text":""}`, `{"type":"text_delta","text":"Hi"}`)
	find   = blockEvents(1, `{"type":"tool_use","id":"a","name":"find","input":{}}`)
)

func blockEvents(index int, start string, deltas ...string) string {
	stream := events(fmt.Sprintf(`{"type":"content_block_start","index":%d,"content_block":%s}`, index, start))
	for _, delta := range deltas {
		stream += events(fmt.Sprintf(`{"type":"content_block_delta","index":%d,"delta":%s}`, index, delta))
	}
	return stream
}

func stop(reason string) string {
	return events(`{"type":"message_delta","delta":{"stop_reason":"`+reason+`"}}`, `{"type":"message_stop"}`)
}

func TestRequest(t *testing.T) {
	const marker = `"cache_control":{"type":"ephemeral"}`
	assert.JSONEq(t, `{
		"model":"large","stream":true,"max_tokens":32000,
		"system":[{"type":"text","text":"Be brief.",`+marker+`}],
		"tools":[{"name":"find","description":"Finds.","input_schema":{"type":"object","properties":{}},`+marker+`}],
		"messages":[
			{"role":"user","content":[{"type":"text","text":"Hello",`+marker+`}]},
			{"role":"assistant","content":[
				{"type":"text","text":"Looking."},
				{"type":"tool_use","id":"a","name":"find","input":{"q":1}},
				{"type":"tool_use","id":"b","name":"find","input":{"invalid_json":"{\"q\":"}}]},
			{"role":"user","content":[
				{"type":"tool_result","tool_use_id":"a","content":"Found.","is_error":false},
				{"type":"tool_result","tool_use_id":"b","content":"Bad JSON.","is_error":true},
				{"type":"text","text":"Hurry.\n\nPlease.",`+marker+`}]}]
	}`, wiretest.Sent(t, Protocol, wiretest.Conversation()).Raw)
}

func TestALongConversationHasFourCacheMarkers(t *testing.T) {
	request := wiretest.Conversation()
	request.Messages = append(request.Messages, request.Messages...)
	request.MaxOutput = 50

	sent := wiretest.Sent(t, Protocol, request)
	assert.Equal(t, 4, strings.Count(sent.Raw, "cache_control"))
	assert.EqualValues(t, 50, sent.Get("max_tokens").Int())
}

func TestReplies(t *testing.T) {
	started := events(`{"type":"message_start","message":{"usage":` +
		`{"input_tokens":10,"cache_read_input_tokens":60,"cache_creation_input_tokens":30,"output_tokens":1}}}`)
	wiretest.Check(t, Protocol, []wiretest.Case{
		{
			Name: "blocks are kept in order, without blank text",
			Body: blockEvents(0, `{"type":"thinking","thinking":""}`, `{"thinking":"Hm"}`, `{"thinking":"m"}`, `{"signature":"c2ln+/=="}`) +
				blockEvents(1, `{"type":"redacted_thinking","data":"b3BhcXVl"}`) +
				blockEvents(2, `{"type":"text","text":"\n"}`) +
				blockEvents(3, `{"type":"tool_use","id":"a","name":"find","input":{}}`, `{"partial_json":"[1"}`, `{"partial_json":"]"}`) +
				events(`{"type":"ping"}`) + stop("tool_use"),
			Text: "\n", Reasoning: "Hmm", Calls: []model.ToolCall{{ID: "a", Name: "find", Arguments: "[1]"}}, Finish: model.Finished,
			Native: `[{"type":"thinking","thinking":"Hmm","signature":"c2ln+/=="},{"type":"redacted_thinking","data":"b3BhcXVl"},
				{"type":"tool_use","id":"a","name":"find","input":{"invalid_json":"[1]"}}]`,
		},
		{
			Name: "usage is a running total",
			Body: started + hi + events(`{"type":"message_delta","usage":{"input_tokens":null,"output_tokens":7}}`) + stop("end_turn"),
			Text: "Hi", Finish: model.Finished, Usage: &model.Usage{Input: 10, CachedInput: 60, CacheWrite: 30, Output: 7},
		},
		{
			Name: "not streamed",
			Body: `{"content":[{"type":"text","text":"Hi"},{"type":"tool_use","id":"a","name":"find","input":{"q":1}}],"usage":{"input_tokens":5}}`,
			Text: "Hi", Calls: []model.ToolCall{{ID: "a", Name: "find", Arguments: `{"q":1}`}}, Finish: model.Finished, Usage: &model.Usage{Input: 5},
		},
		{Name: "output limit", Body: hi + find + stop("max_tokens"), Text: "Hi", Finish: model.CutOff},
		{Name: "context limit", Body: hi + stop("model_context_window_exceeded"), Text: "Hi", Fails: model.TooLong},
		{Name: "refusal", Body: find + stop("refusal"), Finish: model.Blocked},
		{Name: "no ending", Body: hi + find, Text: "Hi", Fails: model.Unavailable},
		{
			Name: "overloaded midway", Body: started + hi + events(`{"type":"error","error":{"type":"overloaded_error"}}`),
			Text: "Hi", Fails: model.Unavailable, Usage: &model.Usage{Input: 10, CachedInput: 60, CacheWrite: 30, Output: 1},
		},
	})
}
