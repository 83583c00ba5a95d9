// Package messages speaks Anthropic's Messages protocol.
package messages

import (
	"encoding/json"
	"net/http"
	"slices"
	"strings"

	"github.com/deskmate/deskmate/internal/outside/model"
	"github.com/deskmate/deskmate/internal/outside/model/wire"
)

// Protocol is Messages.
var Protocol = wire.Protocol{
	Path: wire.At("messages"), ModelsQuery: "limit=1000", Models: wire.ModelsInData, Sign: sign, Encode: encode, NewParser: newParser,
}

// defaultMaxOutput fills the mandatory cap. Every model from Claude 4 on allows it.
const defaultMaxOutput = 32_000

type message struct {
	Role    string `json:"role"`
	Content []any  `json:"content"`
}

func sign(header http.Header, key string) {
	header.Set("Anthropic-Version", "2023-06-01")
	wire.KeyIn("X-Api-Key")(header, key)
}

func encode(target wire.Target, request model.Request) wire.Object {
	messages := encodeMessages(request.Messages)
	markConversation(messages)
	body := wire.Object{"model": target.Model, "messages": messages, "max_tokens": defaultMaxOutput, "stream": true}
	if request.MaxOutput > 0 {
		body["max_tokens"] = request.MaxOutput
	}
	// Tools and system text get markers of their own, as other conversations share them.
	if tools := encodeTools(request.Tools); len(tools) > 0 {
		markForCache(tools[len(tools)-1])
		body["tools"] = tools
	}
	if strings.TrimSpace(request.System) != "" {
		system := textBlock(request.System)
		markForCache(system)
		body["system"] = []wire.Object{system}
	}
	return body
}

// markConversation spends the last two of the four markers that a request may
// have. One writes this call's prefix. The other reads the previous call's,
// which many parallel calls would put beyond the 20 blocks that a marker looks back.
func markConversation(messages []message) {
	markers := 2
	for _, message := range slices.Backward(messages) {
		if message.Role == "user" && markers > 0 {
			markForCache(message.Content[len(message.Content)-1].(wire.Object))
			markers--
		}
	}
}

func markForCache(block wire.Object) { block["cache_control"] = wire.CacheMarker() }

// encodeMessages joins neighbours of one role, since all the results of a turn
// and any user text after them must share a message.
func encodeMessages(history []model.Message) []message {
	var messages []message
	for _, entry := range history {
		next := encodeMessage(entry)
		if last := len(messages) - 1; last >= 0 && messages[last].Role == next.Role {
			messages[last].Content = append(messages[last].Content, next.Content...)
		} else {
			messages = append(messages, next)
		}
	}
	return messages
}

func encodeMessage(entry model.Message) message {
	switch result := entry.ToolResult; {
	case entry.Assistant != nil:
		return message{Role: "assistant", Content: encodeTurn(entry.Assistant)}
	case result != nil:
		return message{Role: "user", Content: []any{wire.Object{
			"type": "tool_result", "tool_use_id": result.CallID, "content": resultContent(result), "is_error": result.Failed,
		}}}
	default:
		return message{Role: "user", Content: []any{textBlock(entry.User)}}
	}
}

func resultContent(result *model.ToolResult) any {
	if len(result.Images) == 0 {
		return result.Text
	}
	blocks := []wire.Object{textBlock(result.Text)}
	for _, image := range result.Images {
		blocks = append(blocks, wire.Object{"type": "image", "source": wire.Object{"type": "base64", "media_type": image.MediaType, "data": image.Data}})
	}
	return blocks
}

func encodeTurn(turn *model.Turn) []any {
	if blocks := wire.NativeList(turn); len(blocks) > 0 {
		return blocks
	}
	var blocks []any
	if turn.Text != "" {
		blocks = append(blocks, textBlock(turn.Text))
	}
	for _, call := range turn.Calls {
		blocks = append(blocks, encodeCall(call))
	}
	return blocks
}

func encodeCall(call model.ToolCall) wire.Object {
	return wire.Object{"type": "tool_use", "id": call.ID, "name": call.Name, "input": json.RawMessage(call.Arguments)}
}

func textBlock(text string) wire.Object { return wire.Object{"type": "text", "text": text} }

func encodeTools(tools []model.Tool) []wire.Object {
	var encoded []wire.Object
	for _, tool := range tools {
		encoded = append(encoded, wire.Object{"name": tool.Name, "description": tool.Description, "input_schema": wire.Schema(tool)})
	}
	return encoded
}
