package chat

import (
	"cmp"

	"github.com/tidwall/gjson"

	"github.com/deskmate/deskmate/internal/outside/model"
	"github.com/deskmate/deskmate/internal/outside/model/wire"
)

type parser struct {
	draft     *wire.Draft
	content   content
	reasoning reasoning
	calls     calls
}

func newParser(draft *wire.Draft) wire.Parser {
	return &parser{
		draft: draft, content: content{draft: draft}, reasoning: reasoning{draft: draft},
		calls: calls{draft: draft, byIndex: map[int64]*call{}},
	}
}

func (p *parser) Event(chunk gjson.Result) {
	choice := chunk.Get("choices.0")
	p.readMessage(choice.Get("delta"))
	p.readFinish(choice.Get("finish_reason").Str)
	p.readUsage(chunk.Get("x_groq.usage"))
	p.readUsage(chunk.Get("usage"))
}

func (p *parser) Whole(body gjson.Result) {
	if message := body.Get("choices.0.message"); message.IsObject() {
		p.draft.Finish = model.Finished
		p.readMessage(message)
		p.content.end()
		p.Event(body)
	}
}

func (p *parser) Native(turn model.Turn) any {
	calls := encodeCalls(turn.Calls)
	message := assistantMessage(turn.Text, calls)
	hasSignatures := p.calls.addSignatures(calls)
	hasReasoning := p.reasoning.addTo(message, turn)
	if !hasSignatures && !hasReasoning {
		return nil
	}
	return message
}

func (p *parser) readMessage(message gjson.Result) {
	p.reasoning.readFields(message)
	for _, part := range message.Get("content").Array() {
		if part.Get("type").Str == "thinking" {
			p.reasoning.readPart(part)
		} else {
			p.content.read(partText(part))
		}
	}
	p.draft.AddRefusal(message.Get("refusal").Str)
	for position, fragment := range message.Get("tool_calls").Array() {
		p.calls.read(fragment, position)
	}
}

// partText reads content that is either a string or a typed part.
func partText(part gjson.Result) string {
	if part.IsObject() {
		return part.Get("text").Str
	}
	return part.Str
}

func (p *parser) readFinish(reason string) {
	if reason == "" {
		return
	}
	p.content.end()
	switch reason {
	case "length":
		p.draft.Finish = model.CutOff
	case "model_length", "model_context_window_exceeded":
		p.draft.Finish, p.draft.Overflowed = model.CutOff, true
	case "content_filter", "sensitive":
		p.draft.Finish = model.Blocked
	case "error", "insufficient_system_resource", "abort", "aborted", "network_error":
		p.draft.Failure = reason
	default:
		// A closing chunk may say "stop" after the real reason.
		p.draft.Finish = cmp.Or(p.draft.Finish, model.Finished)
	}
}

func (p *parser) readUsage(usage gjson.Result) {
	if !usage.Get("prompt_tokens").Exists() {
		return
	}
	count := func(path string) int64 { return usage.Get(path).Int() }
	p.draft.SetUsageFromTotal(
		count("prompt_tokens"),
		cmp.Or(count("prompt_tokens_details.cached_tokens"), count("prompt_cache_hit_tokens"), count("num_cached_tokens")),
		cmp.Or(count("prompt_tokens_details.cache_write_tokens"), count("prompt_tokens_details.cache_creation_input_tokens")),
		count("completion_tokens"),
	)
}
