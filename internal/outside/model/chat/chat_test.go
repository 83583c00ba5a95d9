package chat

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/deskmate/deskmate/internal/outside/model"
	"github.com/deskmate/deskmate/internal/outside/model/wire/wiretest"
)

var (
	events = wiretest.Events
	hi     = delta(`{"content":"Hi"}`)
	stop   = finish("stop")
	find   = fragment(`{"index":0,"id":"a","function":{"name":"find","arguments":"{}"}}`)
	found  = []model.ToolCall{{ID: "a", Name: "find", Arguments: "{}"}}
)

const foundJSON = `"tool_calls":[{"id":"a","type":"function","function":{"name":"find","arguments":"{}"}}]`

func delta(fields string) string    { return `{"choices":[{"delta":` + fields + `}]}` }
func fragment(fields string) string { return delta(`{"tool_calls":[` + fields + `]}`) }
func finish(reason string) string   { return `{"choices":[{"finish_reason":"` + reason + `"}]}` }

func TestRequest(t *testing.T) {
	assert.JSONEq(t, `{
		"model":"large","stream":true,"stream_options":{"include_usage":true},
		"tools":[{"type":"function","function":{"name":"find","description":"Finds.","parameters":{"type":"object","properties":{}}}}],
		"messages":[
			{"role":"system","content":"Be brief."},
			{"role":"user","content":"Hello"},
			{"role":"assistant","content":"Looking.","tool_calls":[
				{"id":"a","type":"function","function":{"name":"find","arguments":"{\"q\":1}"}},
				{"id":"b","type":"function","function":{"name":"find","arguments":"{\"invalid_json\":\"{\\\"q\\\":\"}"}}]},
			{"role":"tool","tool_call_id":"a","content":"Found."},
			{"role":"tool","tool_call_id":"b","content":"Error: Bad JSON."},
			{"role":"user","content":"Hurry.\n\nPlease."}]
	}`, wiretest.Sent(t, Protocol, wiretest.Conversation()).Raw)
}

func TestAThinkBlockIsReasoningHoweverItIsSplit(t *testing.T) {
	var cases []wiretest.Case
	for output, want := range map[string][2]string{
		"\n<think>a < b</think>\n\nHi <think>": {"a < b", "Hi <think>"},
		"<thing> is a tag":                     {"", "<thing> is a tag"},
		"<th":                                  {"", "<th"},
	} {
		for _, size := range []int{1, 3, len(output)} {
			body := ""
			for piece := range slices.Chunk([]byte(output), size) {
				body += events(delta(fmt.Sprintf(`{"content":%q}`, piece)))
			}
			cases = append(cases, wiretest.Case{Name: output, Body: body + events(stop), Reasoning: want[0], Text: want[1], Finish: model.Finished})
		}
	}
	wiretest.Check(t, Protocol, cases)
}

func TestEndings(t *testing.T) {
	wiretest.Check(t, Protocol, []wiretest.Case{
		{Name: "reason and marker", Body: events(hi, stop, "[DONE]"), Text: "Hi", Finish: model.Finished},
		{Name: "reason alone", Body: events(hi, stop), Text: "Hi", Finish: model.Finished},
		{Name: "marker alone", Body: events(hi, "[DONE]"), Text: "Hi", Finish: model.Finished},
		{Name: "no final blank line", Body: events(hi) + "data: " + stop, Text: "Hi", Finish: model.Finished},
		{Name: "unknown reason", Body: events(hi, finish("eos")), Text: "Hi", Finish: model.Finished},
		{Name: "cut off", Body: events(hi, find, finish("length"), stop), Text: "Hi", Finish: model.CutOff},
		{Name: "context full", Body: events(hi, finish("model_context_window_exceeded")), Text: "Hi", Fails: model.TooLong},
		{Name: "filtered", Body: events(find, finish("content_filter")), Finish: model.Blocked},
		{Name: "refusal", Body: events(delta(`{"refusal":"No."}`), stop), Text: "No.", Finish: model.Blocked},
		{Name: "null error", Body: events(`{"error":null}`, hi, stop), Text: "Hi", Finish: model.Finished},
		{Name: "neither", Body: events(hi, find), Text: "Hi", Fails: model.Unavailable},
		{Name: "nothing but the marker", Body: events("[DONE]"), Fails: model.Unavailable},
		{Name: "garbled event", Body: events(hi, `{"choi`, stop), Text: "Hi", Fails: model.Unavailable},
		{Name: "failure as a reason", Body: events(hi, finish("network_error"), "[DONE]"), Text: "Hi", Fails: model.Unavailable},
		{Name: "error after the reason", Body: events(find, stop, `{"error":{"code":429,"message":"Wait"}}`), Fails: model.RateLimited},
		{Name: "error event", Body: events(hi) + "event: error\ndata: Out of memory\n\n", Text: "Hi", Fails: model.Unavailable},
		{
			Name: "not streamed",
			Body: `{"choices":[{"message":{"content":"Hi","tool_calls":[
				{"id":"a","function":{"name":"find","arguments":""}},{"id":"b","function":{"name":"find","arguments":{"q":1}}}]}}],
				"usage":{"prompt_tokens":5,"completion_tokens":2}}`,
			Text: "Hi", Finish: model.Finished, Usage: &model.Usage{Input: 5, Output: 2},
			Calls: []model.ToolCall{found[0], {ID: "b", Name: "find", Arguments: `{"q":1}`}},
		},
	})
}

func TestUsage(t *testing.T) {
	var cases []wiretest.Case
	for fields, usage := range map[string]model.Usage{
		`"prompt_tokens_details":null`:                                         {Input: 100},
		`"prompt_tokens_details":{"cached_tokens":60,"cache_write_tokens":30}`: {Input: 10, CachedInput: 60, CacheWrite: 30},
		`"prompt_tokens_details":{"cached_tokens":90,"cache_write_tokens":90}`: {CachedInput: 90, CacheWrite: 10},
		`"prompt_tokens_details":{"cache_creation_input_tokens":30}`:           {Input: 70, CacheWrite: 30},
		`"prompt_tokens_details":{"cached_tokens":120}`:                        {CachedInput: 120},
		`"prompt_cache_hit_tokens":60`:                                         {Input: 40, CachedInput: 60},
		`"num_cached_tokens":60`:                                               {Input: 40, CachedInput: 60},
	} {
		usage.Output = 7
		body := events(`{"usage":{"prompt_tokens":100,"completion_tokens":1}}`, stop,
			`{"choices":[],"usage":{"prompt_tokens":100,"completion_tokens":7,`+fields+`}}`, `{"usage":null}`)
		cases = append(cases, wiretest.Case{Name: fields, Body: body, Finish: model.Finished, Usage: &usage})
	}
	wiretest.Check(t, Protocol, cases)
}

func TestJoiningCalls(t *testing.T) {
	var cases []wiretest.Case
	for name, fragments := range map[string][]string{
		"interleaved": {
			`{"index":0,"id":"a","function":{"name":"find","arguments":"{\"q\""}}`,
			`{"index":1,"id":"b","function":{"name":"find"}}`,
			`{"index":0,"id":"","function":{"arguments":":1}"}}`,
		},
		"one index for all": {
			`{"index":0,"id":"a","function":{"name":"find","arguments":"{\"q\":1}"}}`,
			`{"index":0,"id":"b","function":{"name":"find","arguments":"{}"}}`,
		},
		"no index": {
			`{"id":"a","function":{"name":"find","arguments":"{\"q\""}}`,
			`{"function":{"arguments":":1}"}}`,
			`{"id":"b","function":{"name":"find"}}`,
		},
		"id and name repeated": {
			`{"index":0,"id":"a","function":{"name":"find","arguments":"{\"q\""}}`,
			`{"index":0,"id":"a","function":{"name":"find","arguments":":1}"}}`,
			`{"index":9000000000,"id":"b"}`,
			`{"index":9000000000,"function":{"name":"find"}}`,
		},
	} {
		body := ""
		for _, fields := range fragments {
			body += events(fragment(fields))
		}
		cases = append(cases, wiretest.Case{Name: name, Body: body + events(stop), Finish: model.Finished, Calls: []model.ToolCall{
			{ID: "a", Name: "find", Arguments: `{"q":1}`}, {ID: "b", Name: "find", Arguments: "{}"},
		}})
	}
	wiretest.Check(t, Protocol, cases)
}

func TestMissingAndRepeatedIDsAreReplaced(t *testing.T) {
	nameless := fragment(`{"function":{"name":"find","arguments":"{}"}}`)
	reply, err := wiretest.Receive(t, Protocol, events(find, find, nameless, nameless, stop))
	require.NoError(t, err)

	ids := map[string]bool{}
	for _, call := range reply.Turn.Calls {
		assert.Regexp(t, `^(a|[A-Za-z0-9]{9})$`, call.ID)
		ids[call.ID] = true
	}
	assert.Len(t, ids, 4)
}

func TestReasoningIsKeptInTheFormItCameIn(t *testing.T) {
	wiretest.Check(t, Protocol, []wiretest.Case{
		{
			Name: "reasoning_content", Body: events(delta(`{"reasoning_content":"Hm"}`), delta(`{"reasoning_content":"m"}`), hi, stop),
			Text: "Hi", Reasoning: "Hmm", Finish: model.Finished,
			Native: `{"role":"assistant","content":"Hi","reasoning_content":"Hmm"}`,
		},
		{
			Name: "empty reasoning_content", Body: events(delta(`{"reasoning_content":""}`), find, stop),
			Calls: found, Finish: model.Finished,
			Native: `{"role":"assistant","content":"","reasoning_content":"",` + foundJSON + `}`,
		},
		{
			Name: "reasoning", Body: events(delta(`{"reasoning_content":"","reasoning":"Hm"}`), hi, stop),
			Text: "Hi", Reasoning: "Hm", Finish: model.Finished,
			Native: `{"role":"assistant","content":"Hi","reasoning":"Hm"}`,
		},
		{
			Name: "thinking parts",
			Body: events(delta(`{"content":[{"type":"thinking","thinking":[{"type":"text","text":"Hm"}]},{"type":"text","text":"Oh "}]}`), hi, stop),
			Text: "Oh Hi", Reasoning: "Hm", Finish: model.Finished,
			Native: `{"role":"assistant","content":[
				{"type":"thinking","thinking":[{"type":"text","text":"Hm"}]},{"type":"text","text":"Oh Hi"}]}`,
		},
		{
			Name: "signed details",
			Body: events(
				delta(`{"reasoning":"Hm","reasoning_details":[{"type":"reasoning.text","index":0,"text":"Hm","signature":""}]}`),
				delta(`{"reasoning_details":[{"type":"reasoning.text","index":0,"text":"m"}]}`),
				delta(`{"reasoning_details":[{"type":"reasoning.text","index":0,"signature":"c2ln+/=="}]}`),
				delta(`{"reasoning_details":[{"type":"reasoning.encrypted","data":"one"},{"type":"reasoning.encrypted","data":"two"}]}`),
				hi, stop),
			Text: "Hi", Reasoning: "Hmm", Finish: model.Finished,
			Native: `{"role":"assistant","content":"Hi","reasoning":"Hmm","reasoning_details":[
				{"type":"reasoning.text","index":0,"text":"Hmm","signature":"c2ln+/=="},
				{"type":"reasoning.encrypted","data":"one"},{"type":"reasoning.encrypted","data":"two"}]}`,
		},
		{
			Name: "signed call", Body: events(find, fragment(`{"index":0,"extra_content":{"signature":"c2ln"}}`), stop),
			Calls: found, Finish: model.Finished,
			Native: `{"role":"assistant","content":"","tool_calls":[
				{"id":"a","type":"function","function":{"name":"find","arguments":"{}"},"extra_content":{"signature":"c2ln"}}]}`,
		},
	})
}
