// Package chat speaks Chat Completions, the protocol that local servers and
// most hosted providers copy from OpenAI.
package chat

import (
	"github.com/deskmate/deskmate/internal/outside/model"
	"github.com/deskmate/deskmate/internal/outside/model/wire"
)

// Protocol is Chat Completions.
var Protocol = wire.Protocol{Path: wire.At("chat/completions"), Models: wire.ModelsInData, Sign: wire.Bearer, Encode: encode, NewParser: newParser}

// Bridge is the turn that is put between results and a user message, where one is demanded.
const Bridge = "(results received)"

// encode sends as few fields as it can, since some servers refuse unknown ones.
func encode(target wire.Target, request model.Request) wire.Object {
	body := wire.Object{"model": target.Model, "messages": encodeMessages(target, request), "stream": true}
	if !target.Has(wire.UsageUnasked) {
		body["stream_options"] = wire.Object{"include_usage": true}
	}
	if request.MaxOutput > 0 {
		body[outputCapField(target)] = request.MaxOutput
	}
	if len(request.Tools) > 0 {
		body["tools"] = encodeTools(request.Tools)
	}
	if target.Has(wire.CacheByKey) && request.System != "" {
		body["prompt_cache_key"] = wire.CacheKey(request.System)
	}
	if target.Has(wire.CacheByMarker) {
		// At the top, a marker follows the conversation's last block.
		body["cache_control"] = wire.CacheMarker()
	}
	return body
}

func outputCapField(target wire.Target) string {
	if target.Has(wire.CompletionCap) {
		return "max_completion_tokens"
	}
	return "max_tokens"
}

func encodeMessages(target wire.Target, request model.Request) []any {
	var messages []any
	if request.System != "" {
		messages = append(messages, wire.Object{"role": "system", "content": systemContent(target, request.System)})
	}
	for _, round := range wire.Rounds(request.Messages) {
		if round.Turn != nil {
			messages = append(messages, encodeTurn(target, round.Turn))
		}
		for _, result := range round.Results {
			messages = append(messages, wire.Object{"role": "tool", "tool_call_id": result.CallID, "content": wire.ResultText(result)})
		}
		if content := userContent(round); content != "" {
			if len(round.Results) > 0 && target.Has(wire.TurnAfterResults) {
				messages = append(messages, assistantMessage(Bridge, nil))
			}
			messages = append(messages, wire.Object{"role": "user", "content": content})
		}
	}
	return messages
}

// systemContent gets a marker of its own, as other conversations share it.
func systemContent(target wire.Target, system string) any {
	if !target.Has(wire.CacheByMarker) {
		return system
	}
	part := textPart(system)
	part["cache_control"] = wire.CacheMarker()
	return []wire.Object{part}
}

// userContent is a string unless it holds pictures, since some servers take nothing else.
func userContent(round wire.Round) any {
	if parts := round.UserParts(textPart, picturePart); len(parts) > 1 {
		return parts
	}
	return round.User
}

func picturePart(image model.Image) wire.Object {
	return wire.Object{"type": "image_url", "image_url": wire.Object{"url": wire.DataURL(image)}}
}

func encodeTurn(target wire.Target, turn *model.Turn) any {
	if len(turn.Native) > 0 {
		return turn.Native
	}
	message := assistantMessage(turn.Text, encodeCalls(turn.Calls))
	if target.Has(wire.ReasoningInEveryTurn) {
		message["reasoning_content"] = turn.Reasoning
	}
	return message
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
