package gemini

import (
	"strings"

	"github.com/tidwall/gjson"

	"github.com/deskmate/deskmate/internal/outside/model"
	"github.com/deskmate/deskmate/internal/outside/model/wire"
)

type parser struct {
	draft *wire.Draft
	parts []*part
}

// A part is one of the reply's, or a run of its unsigned text.
type part struct {
	first gjson.Result
	text  strings.Builder
}

func newParser(draft *wire.Draft) wire.Parser { return &parser{draft: draft} }

func (p *parser) Event(chunk gjson.Result) {
	candidate := chunk.Get("candidates.0")
	for _, fields := range candidate.Get("content.parts").Array() {
		p.readPart(fields)
	}
	p.readFinish(candidate.Get("finishReason").Str)
	if chunk.Get("promptFeedback.blockReason").Str != "" {
		p.draft.Finish = model.Blocked
	}
	if usage := chunk.Get("usageMetadata"); usage.Get("promptTokenCount").Exists() {
		count := func(name string) int64 { return usage.Get(name + "TokenCount").Int() }
		p.draft.SetUsageFromTotal(count("prompt")+count("toolUsePrompt"), count("cachedContent"), 0, count("candidates")+count("thoughts"))
	}
}

// Whole also reads the array of chunks that comes when a gateway drops alt=sse.
func (p *parser) Whole(body gjson.Result) {
	for _, chunk := range body.Array() {
		p.Event(chunk)
	}
}

func (p *parser) readPart(fields gjson.Result) {
	text := fields.Get("text").Str
	switch call := fields.Get("functionCall"); {
	case call.IsObject():
		p.draft.AddArguments(p.draft.AddCall(call.Get("id").Str, call.Get("name").Str), call.Get("args").String())
	case text == "" && !isSigned(fields):
		return
	case fields.Get("thought").Bool():
		p.draft.AddReasoning(text)
	default:
		p.draft.AddText(text)
	}
	if len(p.parts) == 0 || !continues(p.parts[len(p.parts)-1].first, fields) {
		p.draft.Reserve(wire.PartOverhead + len(fields.Raw))
		p.parts = append(p.parts, &part{first: fields})
	}
	p.parts[len(p.parts)-1].text.WriteString(text)
}

// continues is false for a signed part, which must go back just as it came.
func continues(earlier, later gjson.Result) bool {
	isProse := func(fields gjson.Result) bool { return !isSigned(fields) && !fields.Get("functionCall").IsObject() }
	return isProse(earlier) && isProse(later) && earlier.Get("thought").Bool() == later.Get("thought").Bool()
}

func isSigned(fields gjson.Result) bool { return fields.Get("thoughtSignature").Str != "" }

func (p *parser) readFinish(reason string) {
	switch reason {
	case "", "FINISH_REASON_UNSPECIFIED":
	case "MAX_TOKENS":
		p.draft.Finish = model.CutOff
	case "SAFETY", "RECITATION", "LANGUAGE", "BLOCKLIST", "PROHIBITED_CONTENT", "SPII", "IMAGE_SAFETY":
		p.draft.Finish = model.Blocked
	case "MALFORMED_FUNCTION_CALL", "MALFORMED_RESPONSE", "UNEXPECTED_TOOL_CALL", "TOO_MANY_TOOL_CALLS", "MISSING_THOUGHT_SIGNATURE", "OTHER":
		p.draft.Failure = reason
	default:
		p.draft.Finish = model.Finished
	}
}

func (p *parser) Native(turn model.Turn) any {
	var parts []wire.Object
	calls := turn.Calls
	for _, part := range p.parts {
		fields := wire.Fields(part.first)
		if part.first.Get("functionCall").IsObject() {
			fields["functionCall"], calls = encodeCall(calls[0]), calls[1:]
		} else {
			fields["text"] = part.text.String()
		}
		parts = append(parts, fields)
	}
	return parts
}
