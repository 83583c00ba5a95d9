package messages

import (
	"cmp"
	"maps"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/deskmate/deskmate/internal/outside/model"
	"github.com/deskmate/deskmate/internal/outside/model/wire"
)

type parser struct {
	draft   *wire.Draft
	blocks  []*block
	byIndex map[int64]*block
	usage   model.Usage
}

// A block is one part of the reply's content.
type block struct {
	kind  string
	start gjson.Result
	// prose is the block's text or thinking.
	prose, signature strings.Builder
	call             *wire.Call
}

func newParser(draft *wire.Draft) wire.Parser {
	return &parser{draft: draft, byIndex: map[int64]*block{}}
}

func (p *parser) Event(event gjson.Result) {
	switch event.Get("type").Str {
	case "message_start":
		p.readUsage(event.Get("message.usage"))
	case "content_block_start":
		p.byIndex[event.Get("index").Int()] = p.startBlock(event.Get("content_block"))
	case "content_block_delta":
		if block := p.byIndex[event.Get("index").Int()]; block != nil {
			p.extend(block, event.Get("delta"))
		}
	case "message_delta":
		p.readStop(event.Get("delta.stop_reason").Str)
		p.readUsage(event.Get("usage"))
	case "message_stop":
		p.draft.Finish = cmp.Or(p.draft.Finish, model.Finished)
		p.draft.Closed = true
	}
}

func (p *parser) Whole(body gjson.Result) {
	if content := body.Get("content"); content.IsArray() {
		for _, block := range content.Array() {
			p.startBlock(block)
		}
		p.readStop(cmp.Or(body.Get("stop_reason").Str, "end_turn"))
		p.readUsage(body.Get("usage"))
	}
}

func (p *parser) startBlock(start gjson.Result) *block {
	block := &block{kind: start.Get("type").Str, start: start}
	p.draft.Reserve(wire.PartOverhead + len(start.Raw))
	p.blocks = append(p.blocks, block)
	if block.kind == "tool_use" {
		block.call = p.draft.AddCall(start.Get("id").Str, start.Get("name").Str)
		// A streamed call starts with an empty object, which its deltas replace.
		if input := start.Get("input"); len(input.Map()) > 0 {
			p.draft.AddArguments(block.call, input.Raw)
		}
	}
	p.extend(block, start)
	return block
}

// extend reads a block's start or one of its deltas, which name their fields alike.
func (p *parser) extend(block *block, fields gjson.Result) {
	switch block.kind {
	case "text":
		piece := fields.Get("text").Str
		block.prose.WriteString(piece)
		p.draft.AddText(piece)
	case "thinking":
		piece, signature := fields.Get("thinking").Str, fields.Get("signature").Str
		block.prose.WriteString(piece)
		p.draft.AddReasoning(piece)
		p.draft.Reserve(len(signature))
		block.signature.WriteString(signature)
	case "tool_use":
		p.draft.AddArguments(block.call, fields.Get("partial_json").Str)
	}
}

func (p *parser) readStop(reason string) {
	switch reason {
	case "":
	case "max_tokens":
		p.draft.Finish = model.CutOff
	case "model_context_window_exceeded":
		p.draft.Finish, p.draft.Overflowed = model.CutOff, true
	case "refusal":
		p.draft.Finish = model.Blocked
	default:
		p.draft.Finish = model.Finished
	}
}

// readUsage keeps the earlier value of any count that an event leaves out.
func (p *parser) readUsage(usage gjson.Result) {
	if !usage.IsObject() {
		return
	}
	for name, count := range map[string]*int64{
		"input_tokens":                &p.usage.Input,
		"cache_read_input_tokens":     &p.usage.CachedInput,
		"cache_creation_input_tokens": &p.usage.CacheWrite,
		"output_tokens":               &p.usage.Output,
	} {
		if value := usage.Get(name); value.Type == gjson.Number {
			*count = value.Int()
		}
	}
	p.draft.SetUsage(p.usage)
}

func (p *parser) Native(turn model.Turn) any {
	var content []wire.Object
	calls := turn.Calls
	for _, block := range p.blocks {
		fields := wire.Fields(block.start)
		switch block.kind {
		case "text":
			// Anthropic sends blank text blocks but refuses to take them back.
			if strings.TrimSpace(block.prose.String()) == "" {
				continue
			}
			fields["text"] = block.prose.String()
		case "thinking":
			fields["thinking"], fields["signature"] = block.prose.String(), block.signature.String()
		case "tool_use":
			maps.Copy(fields, encodeCall(calls[0]))
			calls = calls[1:]
		}
		content = append(content, fields)
	}
	return content
}
