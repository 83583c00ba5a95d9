package wire

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/deskmate/deskmate/internal/outside/model"
)

func TestTurnsFromElsewhereLoseTheirNativeFormAndIDs(t *testing.T) {
	turn := &model.Turn{Origin: "there", Native: []byte(`[]`), Calls: []model.ToolCall{{ID: "functions.add:0", Name: "add"}}}
	result := &model.ToolResult{CallID: "functions.add:0", Text: "5"}
	messages := []model.Message{{Assistant: turn}, {ToolResult: result}, {Assistant: turn}, {ToolResult: result}}

	history := sendableHistory(messages, "here")
	for i, id := range []string{"c00000001", "c00000002"} {
		assert.Nil(t, history[2*i].Assistant.Native)
		assert.Equal(t, id, history[2*i].Assistant.Calls[0].ID)
		assert.Equal(t, id, history[2*i+1].ToolResult.CallID)
	}
	assert.Equal(t, history[:2], sendableHistory(messages[:2], "here"), "appending changed the prefix")
	assert.Equal(t, "functions.add:0", turn.Calls[0].ID, "the caller's turn was changed")
	assert.Equal(t, "functions.add:0", result.CallID, "the caller's result was changed")
}

func TestNothingIsSentEmpty(t *testing.T) {
	history := sendableHistory([]model.Message{{}, {Assistant: &model.Turn{Text: "\n"}}, {ToolResult: &model.ToolResult{}}}, "")
	assert.Equal(t, []model.Message{
		{User: "(empty message)"},
		{Assistant: &model.Turn{Text: "(no reply)"}},
		{ToolResult: &model.ToolResult{Text: "(no output)"}},
	}, history)
}

func TestBadCallsBecomeSendable(t *testing.T) {
	tests := []struct{ given, want model.ToolCall }{
		{model.ToolCall{Name: "find", Arguments: ` {"a": 1} `}, model.ToolCall{Name: "find", Arguments: ` {"a": 1} `}},
		{model.ToolCall{}, model.ToolCall{Name: "unnamed", Arguments: `{}`}},
		{model.ToolCall{Name: "a.b c", Arguments: `null`}, model.ToolCall{Name: "a_b_c", Arguments: `{"invalid_json":"null"}`}},
		{model.ToolCall{Name: "find", Arguments: `{}{}`}, model.ToolCall{Name: "find", Arguments: `{"invalid_json":"{}{}"}`}},
	}
	for _, test := range tests {
		assert.Equal(t, test.want, sendableTurn(model.Turn{Calls: []model.ToolCall{test.given}}).Calls[0])
	}
}
