package gemini

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/tidwall/gjson"

	"github.com/deskmate/deskmate/internal/outside/model"
	"github.com/deskmate/deskmate/internal/outside/model/wire/wiretest"
)

var (
	events = wiretest.Events
	hi     = parts(`{"text":"Hi"}`)
	find   = parts(`{"functionCall":{"id":"a","name":"find"}}`)
	stop   = finish("STOP")
)

func parts(list string) string    { return `{"candidates":[{"content":{"parts":[` + list + `]}}]}` }
func finish(reason string) string { return `{"candidates":[{"finishReason":"` + reason + `"}]}` }

func TestRequest(t *testing.T) {
	request := wiretest.Conversation()
	request.MaxOutput = 50
	request.Messages[2].ToolResult.Images = []model.Image{{MediaType: "image/png", Data: []byte("png")}}
	assert.JSONEq(t, `{
		"systemInstruction":{"parts":[{"text":"Be brief."}]},"generationConfig":{"maxOutputTokens":50},
		"tools":[{"functionDeclarations":[{"name":"find","description":"Finds.","parametersJsonSchema":{"type":"object","properties":{}}}]}],
		"contents":[
			{"role":"user","parts":[{"text":"Hello"}]},
			{"role":"model","parts":[
				{"text":"Looking."},
				{"functionCall":{"id":"a","name":"find","args":{"q":1}},"thoughtSignature":"skip_thought_signature_validator"},
				{"functionCall":{"id":"b","name":"find","args":{"invalid_json":"{\"q\":"}}}]},
			{"role":"user","parts":[
				{"functionResponse":{"id":"a","name":"find","response":{"output":"Found."}}},
				{"functionResponse":{"id":"b","name":"find","response":{"error":"Bad JSON."}}}]},
			{"role":"user","parts":[
				{"text":"Pictures from the result of find, call a:"},
				{"inlineData":{"mimeType":"image/png","data":"cG5n"}},
				{"text":"Hurry.\n\nPlease."}]}]
	}`, wiretest.Sent(t, Protocol, request).Raw)
}

func TestTheModelIsNamedInThePath(t *testing.T) {
	for name, want := range map[string]string{
		"flash": "models/flash", "models/flash": "models/flash", "tunedModels/ours": "tunedModels/ours", "../files?a": "models/..%2Ffiles%3Fa",
	} {
		assert.Equal(t, want+":streamGenerateContent", path(name))
	}
}

func TestOnlyModelsThatWriteAreListed(t *testing.T) {
	ids, _ := models(gjson.Parse(`{"models":[
		{"name":"models/flash","supportedGenerationMethods":["countTokens","generateContent"]},
		{"name":"models/embedder","supportedGenerationMethods":["embedContent"]}]}`))
	assert.Equal(t, []string{"flash"}, ids)
}

func TestReplies(t *testing.T) {
	wiretest.Check(t, Protocol, []wiretest.Case{
		{
			Name: "a signature stays on its part",
			Body: events(parts(`{"text":"Hm","thought":true}`), parts(`{"text":"m","thought":true}`), hi, hi,
				parts(`{"text":"","thoughtSignature":"c2ln+/=="},{"text":""}`), stop),
			Text: "HiHi", Reasoning: "Hmm", Finish: model.Finished,
			Native: `[{"text":"Hmm","thought":true},{"text":"HiHi"},{"text":"","thoughtSignature":"c2ln+/=="}]`,
		},
		{
			Name:  "parallel calls",
			Body:  events(parts(`{"functionCall":{"id":"b","name":"find","args":{"q":1}},"thoughtSignature":"c2ln"}`), find, stop),
			Calls: []model.ToolCall{{ID: "b", Name: "find", Arguments: `{"q":1}`}, {ID: "a", Name: "find", Arguments: "{}"}}, Finish: model.Finished,
			Native: `[{"functionCall":{"id":"b","name":"find","args":{"q":1}},"thoughtSignature":"c2ln"},{"functionCall":{"id":"a","name":"find","args":{}}}]`,
		},
		{
			Name: "usage is a running total",
			Body: events(`{"usageMetadata":{"promptTokenCount":100}}`, hi, `{"usageMetadata":{"promptTokenCount":100,`+
				`"cachedContentTokenCount":60,"toolUsePromptTokenCount":5,"candidatesTokenCount":7,"thoughtsTokenCount":20}}`, stop),
			Text: "Hi", Finish: model.Finished, Usage: &model.Usage{Input: 45, CachedInput: 60, Output: 27},
		},
		{Name: "an array of chunks", Body: "[" + hi + "," + stop + "]", Text: "Hi", Finish: model.Finished},
		{Name: "cut off", Body: events(find, finish("MAX_TOKENS")), Finish: model.CutOff},
		{Name: "filtered", Body: events(hi, finish("RECITATION")), Text: "Hi", Finish: model.Blocked},
		{Name: "blocked prompt", Body: events(`{"promptFeedback":{"blockReason":"OTHER"}}`), Finish: model.Blocked},
		{Name: "malformed call", Body: events(finish("MALFORMED_FUNCTION_CALL")), Fails: model.Unavailable},
		{Name: "no ending", Body: events(hi, find), Text: "Hi", Fails: model.Unavailable},
		{Name: "error midway", Body: events(find, `{"error":{"code":429,"status":"RESOURCE_EXHAUSTED"}}`), Fails: model.RateLimited},
	})
}
