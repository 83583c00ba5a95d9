// Package responses speaks OpenAI's Responses protocol, keeping nothing on
// OpenAI's side.
package responses

import (
	"github.com/deskmate/deskmate/internal/outside/model"
	"github.com/deskmate/deskmate/internal/outside/model/wire"
)

// Protocol is Responses.
var Protocol = wire.Protocol{Path: wire.At("responses"), Models: wire.ModelsInData, Sign: wire.Bearer, Encode: encode, NewParser: newParser}

// minOutput is the lowest cap that OpenAI accepts.
const minOutput = 16

func encode(target wire.Target, request model.Request) wire.Object {
	body := wire.Object{"model": target.Model, "input": encodeInput(request.Messages), "stream": true, "store": false}
	if request.System != "" {
		body["instructions"] = request.System
		body["prompt_cache_key"] = wire.CacheKey(request.System)
	}
	if request.MaxOutput > 0 {
		body["max_output_tokens"] = max(request.MaxOutput, minOutput)
	}
	if len(request.Tools) > 0 {
		body["tools"] = encodeTools(request.Tools)
	}
	return body
}

func encodeInput(messages []model.Message) []any {
	var items []any
	for _, message := range messages {
		switch result := message.ToolResult; {
		case message.Assistant != nil:
			items = append(items, encodeTurn(message.Assistant)...)
		case result != nil:
			items = append(items, wire.Object{"type": "function_call_output", "call_id": result.CallID, "output": resultOutput(result)})
		default:
			items = append(items, wire.Object{"role": "user", "content": message.User})
		}
	}
	return items
}

func resultOutput(result *model.ToolResult) any {
	if len(result.Images) == 0 {
		return wire.ResultText(result)
	}
	parts := []wire.Object{{"type": "input_text", "text": wire.ResultText(result)}}
	for _, image := range result.Images {
		parts = append(parts, wire.Object{"type": "input_image", "image_url": wire.DataURL(image)})
	}
	return parts
}

func encodeTurn(turn *model.Turn) []any {
	if items := wire.NativeList(turn); len(items) > 0 {
		return items
	}
	var items []any
	if turn.Text != "" {
		items = append(items, wire.Object{"role": "assistant", "content": turn.Text})
	}
	for _, call := range turn.Calls {
		items = append(items, encodeCall(call))
	}
	return items
}

func encodeCall(call model.ToolCall) wire.Object {
	return wire.Object{"type": "function_call", "call_id": call.ID, "name": call.Name, "arguments": call.Arguments}
}

func encodeTools(tools []model.Tool) []wire.Object {
	var encoded []wire.Object
	for _, tool := range tools {
		encoded = append(encoded, wire.Object{
			"type": "function", "name": tool.Name, "description": tool.Description, "parameters": wire.Schema(tool),
			// Strict mode would make every optional argument a required one.
			"strict": false,
		})
	}
	return encoded
}
