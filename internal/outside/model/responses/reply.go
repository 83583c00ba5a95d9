package responses

import (
	"maps"

	"github.com/tidwall/gjson"

	"github.com/deskmate/deskmate/internal/outside/model"
	"github.com/deskmate/deskmate/internal/outside/model/wire"
)

const paragraphBreak = "\n\n"

type parser struct {
	draft *wire.Draft
	items []gjson.Result
	// Text that has come as deltas must not be added again from its item.
	streamedText, streamedReasoning bool
	hasSummary                      bool
}

func newParser(draft *wire.Draft) wire.Parser { return &parser{draft: draft} }

func (p *parser) Event(event gjson.Result) {
	switch kind := event.Get("type").Str; kind {
	case "response.output_text.delta":
		p.streamedText = true
		p.draft.AddText(event.Get("delta").Str)
	case "response.refusal.delta":
		p.streamedText = true
		p.draft.AddRefusal(event.Get("delta").Str)
	case "response.reasoning_summary_part.added":
		p.startSummary()
	case "response.reasoning_summary_text.delta", "response.reasoning_text.delta":
		p.streamedReasoning = true
		p.draft.AddReasoning(event.Get("delta").Str)
	case "response.output_item.done":
		p.readItem(event.Get("item"))
	case "response.completed", "response.incomplete", "response.failed":
		p.readEnd(kind[len("response."):], event.Get("response"))
	}
}

func (p *parser) Whole(body gjson.Result) {
	if body.Get("output").IsArray() {
		p.readEnd(body.Get("status").Str, body)
	}
}

func (p *parser) readEnd(status string, response gjson.Result) {
	// Items that were streamed stand: theirs is the encrypted reasoning to send back.
	output := response.Get("output").Array()
	for _, item := range output[min(len(p.items), len(output)):] {
		p.readItem(item)
	}
	if usage := response.Get("usage"); usage.IsObject() {
		p.draft.SetUsageFromTotal(
			usage.Get("input_tokens").Int(),
			usage.Get("input_tokens_details.cached_tokens").Int(),
			usage.Get("input_tokens_details.cache_write_tokens").Int(),
			usage.Get("output_tokens").Int(),
		)
	}
	p.draft.Closed = true
	switch {
	case status == "failed" || status == "cancelled":
		p.draft.Failure = status
	case response.Get("incomplete_details.reason").Str == "content_filter":
		p.draft.Finish = model.Blocked
	case status == "incomplete":
		p.draft.Finish = model.CutOff
	default:
		p.draft.Finish = model.Finished
	}
}

func (p *parser) readItem(item gjson.Result) {
	if !item.IsObject() || !p.draft.Reserve(wire.PartOverhead+len(item.Raw)) {
		return
	}
	p.items = append(p.items, item)
	switch kind := item.Get("type").Str; {
	case kind == "function_call":
		call := p.draft.AddCall(item.Get("call_id").Str, item.Get("name").Str)
		p.draft.AddArguments(call, item.Get("arguments").String())
	case kind == "message" && !p.streamedText:
		for _, part := range item.Get("content").Array() {
			p.draft.AddText(part.Get("text").Str)
			p.draft.AddRefusal(part.Get("refusal").Str)
		}
	case kind == "reasoning" && !p.streamedReasoning:
		for _, part := range append(item.Get("summary").Array(), item.Get("content").Array()...) {
			p.startSummary()
			p.draft.AddReasoning(part.Get("text").Str)
		}
	}
}

func (p *parser) startSummary() {
	if p.hasSummary {
		p.draft.AddReasoning(paragraphBreak)
	}
	p.hasSummary = true
}

func (p *parser) Native(turn model.Turn) any {
	var items []wire.Object
	calls := turn.Calls
	followed := 0
	for _, item := range p.items {
		fields := wire.Fields(item)
		items = append(items, fields)
		switch item.Get("type").Str {
		case "reasoning":
			// Nothing is stored at OpenAI, so without its content the item
			// could not be found, and the items after it depend on it.
			if item.Get("encrypted_content").Str == "" {
				return nil
			}
			continue
		case "function_call":
			maps.Copy(fields, encodeCall(calls[0]))
			calls = calls[1:]
		}
		followed = len(items)
	}
	if followed == 0 {
		return nil
	}
	// OpenAI refuses a reasoning item that nothing follows.
	return items[:followed]
}
