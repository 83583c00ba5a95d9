package modeltest

import (
	"github.com/tidwall/gjson"

	"github.com/deskmate/deskmate/internal/outside/model"
	"github.com/deskmate/deskmate/internal/outside/model/chat"
)

var chatDialect = dialect{
	protocol: model.ChatCompletions,
	path:     "/chat/completions",
	key:      openAIKey,
	badKey:   openAIBadKey,
	models:   openAIModels,
	history:  chatHistory,
	stream:   streamChat,
}

func chatHistory(body gjson.Result) history {
	var entries history
	for _, message := range body.Get("messages").Array() {
		switch message.Get("role").String() {
		case "assistant":
			if isBridge(entries, message) {
				continue
			}
			entries = append(entries, entry{role: assistant, callIDs: texts(message.Get("tool_calls.#.id"))})
		case "tool":
			entries = append(entries, resultEntry(message.Get("tool_call_id"), message.Get("content")))
		default:
			entries = append(entries, entry{role: user, images: imagesIn(message.Get("content"))})
		}
	}
	return entries
}

// isBridge recognises the turn that Mistral is sent between results and a user
// message. The model did not say it, so it must not advance a script.
func isBridge(earlier history, message gjson.Result) bool {
	return len(earlier) > 0 && earlier[len(earlier)-1].role == toolResult && message.Get("content").Str == chat.Bridge
}

func streamChat(out eventWriter, reply *Reply, turn int) {
	send := func(delta object, finishReason any) {
		out.data(encode(object{
			"object":  "chat.completion.chunk",
			"choices": []object{{"index": 0, "delta": delta, "finish_reason": finishReason}},
		}))
	}
	send(object{"role": "assistant"}, nil)
	for _, piece := range pieces(reply.reasoning) {
		send(object{"reasoning_content": piece}, nil)
	}
	for _, piece := range pieces(reply.text) {
		send(object{"content": piece}, nil)
	}
	for index, call := range reply.calls {
		send(object{"tool_calls": []object{{
			"index": index, "id": callID(turn, index), "type": "function",
			"function": object{"name": call.Name, "arguments": ""},
		}}}, nil)
		for _, piece := range pieces(call.Arguments) {
			send(object{"tool_calls": []object{{"index": index, "function": object{"arguments": piece}}}}, nil)
		}
	}
	send(object{}, reply.ending("stop", "tool_calls", "length"))
	out.data(encode(object{"object": "chat.completion.chunk", "choices": []object{}, "usage": object{
		"prompt_tokens":         newInputTokens + cachedInputTokens + reply.moreTokens,
		"prompt_tokens_details": object{"cached_tokens": cachedInputTokens},
		"completion_tokens":     outputTokens,
	}}))
	out.data("[DONE]")
}
