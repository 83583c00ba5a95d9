package modeltest

import (
	"fmt"
	"maps"

	"github.com/tidwall/gjson"

	"github.com/deskmate/deskmate/internal/outside/model"
)

var responsesDialect = dialect{
	protocol: model.Responses,
	path:     "/responses",
	key:      openAIKey,
	badKey:   openAIBadKey,
	models:   openAIModels,
	history:  responsesHistory,
	stream:   streamResponses,
}

// responsesHistory takes each unbroken run of the model's items for one turn.
func responsesHistory(body gjson.Result) history {
	var entries history
	for _, item := range body.Get("input").Array() {
		kind := item.Get("type").String()
		switch {
		case kind == "function_call_output":
			entries = append(entries, resultEntry(item.Get("call_id"), item.Get("output")))
		case kind == "function_call", kind == "reasoning", item.Get("role").String() == "assistant":
			if len(entries) == 0 || entries[len(entries)-1].role != assistant {
				entries = append(entries, entry{role: assistant})
			}
			turn := &entries[len(entries)-1]
			turn.callIDs = append(turn.callIDs, texts(item.Get("call_id"))...)
		default:
			entries = append(entries, entry{role: user})
		}
	}
	return entries
}

func streamResponses(out eventWriter, reply *Reply, turn int) {
	output := []object{}
	sendItem := func(item, content object, deltaEvent, text string) {
		index := len(output)
		item["id"] = fmt.Sprintf("item_%d_%d", turn, index)
		out.named("response.output_item.added", object{"output_index": index, "item": item})
		for _, piece := range pieces(text) {
			out.named(deltaEvent, object{"output_index": index, "item_id": item["id"], "delta": piece})
		}
		maps.Copy(item, content)
		out.named("response.output_item.done", object{"output_index": index, "item": item})
		output = append(output, item)
	}

	out.named("response.created", object{"response": object{"status": "in_progress"}})
	if reply.reasoning != "" {
		sendItem(object{"type": "reasoning"},
			object{"summary": []object{{"type": "summary_text", "text": reply.reasoning}}, "encrypted_content": signature(turn)},
			"response.reasoning_summary_text.delta", reply.reasoning)
	}
	if reply.text != "" {
		sendItem(object{"type": "message", "role": "assistant"},
			object{"status": "completed", "content": []object{{"type": "output_text", "text": reply.text, "annotations": []object{}}}},
			"response.output_text.delta", reply.text)
	}
	for position, call := range reply.calls {
		sendItem(object{"type": "function_call", "call_id": callID(turn, position), "name": call.Name},
			object{"status": "completed", "arguments": call.Arguments},
			"response.function_call_arguments.delta", call.Arguments)
	}

	status := reply.ending("completed", "completed", "incomplete")
	response := object{"status": status, "output": output, "usage": object{
		"input_tokens":         newInputTokens + cachedInputTokens,
		"input_tokens_details": object{"cached_tokens": cachedInputTokens},
		"output_tokens":        outputTokens,
	}}
	if reply.cutOff {
		response["incomplete_details"] = object{"reason": "max_output_tokens"}
	}
	out.named("response."+status, object{"response": response})
}
