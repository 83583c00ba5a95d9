// Package chat speaks Chat Completions, the protocol that local servers and
// most hosted providers copy from OpenAI.
package chat

import (
	"strings"

	"github.com/deskmate/deskmate/internal/outside/model"
	"github.com/deskmate/deskmate/internal/outside/model/wire"
)

// Protocol is Chat Completions.
var Protocol = wire.Protocol{Path: "chat/completions", Sign: wire.Bearer, Encode: encode, NewParser: newParser}

// encode sends as few fields as it can, since some servers refuse unknown ones.
func encode(target wire.Target, request model.Request) wire.Object {
	host := target.BaseURL.Hostname()
	body := wire.Object{"model": target.Model, "messages": encodeMessages(request), "stream": true}
	// Mistral reports usage unasked.
	if host != "api.mistral.ai" {
		body["stream_options"] = wire.Object{"include_usage": true}
	}
	if request.MaxOutput > 0 {
		body[outputCapField(host)] = request.MaxOutput
	}
	if len(request.Tools) > 0 {
		body["tools"] = encodeTools(request.Tools)
	}
	return body
}

// outputCapField is the old name everywhere but at OpenAI, whose reasoning models refuse it.
func outputCapField(host string) string {
	if host == "api.openai.com" || strings.HasSuffix(host, ".openai.azure.com") {
		return "max_completion_tokens"
	}
	return "max_tokens"
}

func encodeMessages(request model.Request) []any {
	var messages []any
	if request.System != "" {
		messages = append(messages, wire.Object{"role": "system", "content": request.System})
	}
	for _, message := range request.Messages {
		messages = append(messages, encodeMessage(message))
	}
	return messages
}

func encodeMessage(message model.Message) any {
	switch turn, result := message.Assistant, message.ToolResult; {
	case result != nil:
		return wire.Object{"role": "tool", "tool_call_id": result.CallID, "content": wire.ResultText(result)}
	case turn == nil:
		return wire.Object{"role": "user", "content": message.User}
	case len(turn.Native) > 0:
		return turn.Native
	default:
		return assistantMessage(turn.Text, encodeCalls(turn.Calls))
	}
}

func assistantMessage(text string, calls []wire.Object) wire.Object {
	message := wire.Object{"role": "assistant", "content": text}
	if len(calls) > 0 {
		message["tool_calls"] = calls
	}
	return message
}

func encodeCalls(calls []model.ToolCall) []wire.Object {
	var encoded []wire.Object
	for _, call := range calls {
		encoded = append(encoded, wire.Object{
			"id": call.ID, "type": "function",
			"function": wire.Object{"name": call.Name, "arguments": call.Arguments},
		})
	}
	return encoded
}

func encodeTools(tools []model.Tool) []wire.Object {
	var encoded []wire.Object
	for _, tool := range tools {
		encoded = append(encoded, wire.Object{
			"type":     "function",
			"function": wire.Object{"name": tool.Name, "description": tool.Description, "parameters": wire.Schema(tool)},
		})
	}
	return encoded
}
