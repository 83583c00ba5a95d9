package modeltest

import (
	"encoding/json"
	"errors"
	"net/http"

	"github.com/tidwall/gjson"

	"github.com/deskmate/deskmate/internal/outside/model"
)

var geminiDialect = dialect{
	protocol: model.Gemini,
	path:     "/models/",
	key:      func(header http.Header) string { return header.Get("X-Goog-Api-Key") },
	badKey: func(string) (int, string) {
		return http.StatusBadRequest, `{"error":{"code":400,"message":"API key not valid.","status":"INVALID_ARGUMENT","details":[{"reason":"API_KEY_INVALID"}]}}`
	},
	models:  object{"models": []object{{"name": "models/" + modelName, "supportedGenerationMethods": []string{"generateContent"}}}},
	history: geminiHistory,
	stream:  streamGemini,
}

func geminiHistory(body gjson.Result) history {
	var entries history
	for _, content := range body.Get("contents").Array() {
		parts := content.Get("parts")
		if content.Get("role").String() == "model" {
			turn := entry{role: assistant, callIDs: texts(parts.Get("#.functionCall.id"))}
			if first := parts.Get("#(functionCall)"); first.Exists() && first.Get("thoughtSignature").Str == "" {
				turn.fault = errors.New("a function call lacks its thoughtSignature")
			}
			entries = append(entries, turn)
			continue
		}
		for _, part := range parts.Array() {
			if result := part.Get("functionResponse"); result.Exists() {
				entries = append(entries, resultEntry(result.Get("id"), result.Get("response.@values.0")))
			} else if inline := part.Get("inlineData"); inline.Exists() {
				entries = append(entries, entry{role: user, images: []model.Image{decodeImage(inline.Get("mimeType").Str, inline.Get("data").Str)}})
			} else {
				entries = append(entries, entry{role: user})
			}
		}
	}
	return entries
}

func streamGemini(out eventWriter, reply *Reply, turn int) {
	send := func(part object) {
		out.data(encode(object{"candidates": []object{{"content": object{"role": "model", "parts": []object{part}}}}}))
	}
	for _, piece := range pieces(reply.reasoning) {
		send(object{"text": piece, "thought": true})
	}
	for _, piece := range pieces(reply.text) {
		send(object{"text": piece})
	}
	for position, call := range reply.calls {
		// Arguments travel parsed, so broken ones can only be sent as a string.
		var arguments any = call.Arguments
		if json.Valid([]byte(call.Arguments)) {
			arguments = json.RawMessage(call.Arguments)
		}
		part := object{"functionCall": object{"id": callID(turn, position), "name": call.Name, "args": arguments}}
		if position == 0 {
			part["thoughtSignature"] = signature(turn)
		}
		send(part)
	}
	out.data(encode(object{
		"candidates": []object{{"finishReason": reply.ending("STOP", "STOP", "MAX_TOKENS")}},
		"usageMetadata": object{
			"promptTokenCount": newInputTokens + cachedInputTokens, "cachedContentTokenCount": cachedInputTokens, "candidatesTokenCount": outputTokens,
		},
	}))
}
