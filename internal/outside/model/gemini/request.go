// Package gemini speaks the protocol of Google's Gemini API.
package gemini

import (
	"encoding/json"
	"net/url"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/deskmate/deskmate/internal/outside/model"
	"github.com/deskmate/deskmate/internal/outside/model/wire"
)

// Protocol is streamGenerateContent.
var Protocol = wire.Protocol{
	Path: path, Query: "alt=sse", ModelsQuery: "pageSize=1000", Models: models, Sign: wire.KeyIn("X-Goog-Api-Key"), Encode: encode, NewParser: newParser,
}

// unsigned is Google's stand-in for the signature of a call that Gemini did not make.
const unsigned = "skip_thought_signature_validator"

func path(name string) string {
	collection := "models/"
	if strings.HasPrefix(name, "tunedModels/") {
		collection = "tunedModels/"
	}
	return collection + url.PathEscape(strings.TrimPrefix(name, collection)) + ":streamGenerateContent"
}

func models(body gjson.Result) (ids []string, isList bool) {
	for _, entry := range body.Get("models").Array() {
		if entry.Get(`supportedGenerationMethods.#(=="generateContent")`).Exists() {
			ids = append(ids, strings.TrimPrefix(entry.Get("name").Str, "models/"))
		}
	}
	return ids, body.Get("models").Exists()
}

func encode(_ wire.Target, request model.Request) wire.Object {
	body := wire.Object{"contents": encodeContents(request.Messages)}
	if strings.TrimSpace(request.System) != "" {
		body["systemInstruction"] = wire.Object{"parts": []wire.Object{textPart(request.System)}}
	}
	if request.MaxOutput > 0 {
		body["generationConfig"] = wire.Object{"maxOutputTokens": request.MaxOutput}
	}
	if len(request.Tools) > 0 {
		body["tools"] = []wire.Object{{"functionDeclarations": encodeTools(request.Tools)}}
	}
	return body
}

// encodeContents gives a turn's results a content of their own, since Gemini refuses
// any other part beside them.
func encodeContents(messages []model.Message) []wire.Object {
	var contents []wire.Object
	for _, round := range wire.Rounds(messages) {
		if round.Turn != nil {
			contents = append(contents, wire.Object{"role": "model", "parts": encodeTurn(round.Turn)})
		}
		for _, parts := range [][]wire.Object{encodeResults(round), round.UserParts(textPart, picturePart)} {
			if len(parts) > 0 {
				contents = append(contents, wire.Object{"role": "user", "parts": parts})
			}
		}
	}
	return contents
}

func encodeTurn(turn *model.Turn) []any {
	if parts := wire.NativeList(turn); len(parts) > 0 {
		return parts
	}
	var parts []any
	if turn.Text != "" {
		parts = append(parts, textPart(turn.Text))
	}
	for i, call := range turn.Calls {
		part := wire.Object{"functionCall": encodeCall(call)}
		if i == 0 { // Of parallel calls, only the first is signed.
			part["thoughtSignature"] = unsigned
		}
		parts = append(parts, part)
	}
	return parts
}

func encodeCall(call model.ToolCall) wire.Object {
	return wire.Object{"id": call.ID, "name": call.Name, "args": json.RawMessage(call.Arguments)}
}

func encodeResults(round wire.Round) []wire.Object {
	var parts []wire.Object
	for _, result := range round.Results {
		response := wire.Object{"output": result.Text}
		if result.Failed {
			response = wire.Object{"error": result.Text}
		}
		parts = append(parts, wire.Object{"functionResponse": wire.Object{"id": result.CallID, "name": round.ToolOf(result), "response": response}})
	}
	return parts
}

func textPart(text string) wire.Object { return wire.Object{"text": text} }

func picturePart(image model.Image) wire.Object {
	return wire.Object{"inlineData": wire.Object{"mimeType": image.MediaType, "data": image.Data}}
}

func encodeTools(tools []model.Tool) []wire.Object {
	var encoded []wire.Object
	for _, tool := range tools {
		// The field called parameters takes only a dialect of OpenAPI.
		encoded = append(encoded, wire.Object{"name": tool.Name, "description": tool.Description, "parametersJsonSchema": wire.Schema(tool)})
	}
	return encoded
}
