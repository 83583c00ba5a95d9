package modeltest

import (
	"net/http"

	"github.com/tidwall/gjson"

	"github.com/deskmate/deskmate/internal/outside/model"
)

var messagesDialect = dialect{
	protocol: model.Messages,
	path:     "/messages",
	key:      func(header http.Header) string { return header.Get("X-Api-Key") },
	badKey: func(string) (int, string) {
		return http.StatusUnauthorized, `{"type":"error","error":{"type":"authentication_error","message":"invalid x-api-key"}}`
	},
	models:  openAIModels,
	history: messagesHistory,
	stream:  streamMessages,
}

func messagesHistory(body gjson.Result) history {
	var entries history
	for _, message := range body.Get("messages").Array() {
		content := message.Get("content")
		if message.Get("role").String() == "assistant" {
			entries = append(entries, entry{role: assistant, callIDs: texts(content.Get(`#(type=="tool_use")#.id`))})
			continue
		}
		for _, block := range content.Array() {
			if block.Get("type").String() == "tool_result" {
				entries = append(entries, resultEntry(block.Get("tool_use_id"), block.Get("content")))
			} else {
				entries = append(entries, entry{role: user})
			}
		}
	}
	return entries
}

func streamMessages(out eventWriter, reply *Reply, turn int) {
	index := 0
	sendBlock := func(block object, deltas []object) {
		out.named("content_block_start", object{"index": index, "content_block": block})
		for _, delta := range deltas {
			out.named("content_block_delta", object{"index": index, "delta": delta})
		}
		out.named("content_block_stop", object{"index": index})
		index++
	}

	out.named("message_start", object{"message": object{
		"type": "message", "role": "assistant", "content": []object{},
		"usage": object{
			"input_tokens":                newInputTokens,
			"cache_read_input_tokens":     cachedInputTokens,
			"cache_creation_input_tokens": 0,
			"output_tokens":               1,
		},
	}})
	if reply.reasoning != "" {
		sendBlock(object{"type": "thinking", "thinking": "", "signature": ""}, append(
			blockDeltas("thinking_delta", "thinking", reply.reasoning),
			object{"type": "signature_delta", "signature": signature(turn)}))
	}
	if reply.text != "" {
		sendBlock(object{"type": "text", "text": ""}, blockDeltas("text_delta", "text", reply.text))
	}
	for position, call := range reply.calls {
		sendBlock(object{"type": "tool_use", "id": callID(turn, position), "name": call.Name, "input": object{}},
			blockDeltas("input_json_delta", "partial_json", call.Arguments))
	}
	out.named("message_delta", object{
		"delta": object{"stop_reason": reply.ending("end_turn", "tool_use", "max_tokens")},
		"usage": object{"output_tokens": outputTokens},
	})
	out.named("message_stop", object{})
}

func blockDeltas(kind, field, text string) []object {
	var deltas []object
	for _, piece := range pieces(text) {
		deltas = append(deltas, object{"type": kind, field: piece})
	}
	return deltas
}
