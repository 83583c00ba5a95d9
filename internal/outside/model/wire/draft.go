package wire

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"strings"

	"github.com/deskmate/deskmate/internal/outside/model"
)

const (
	// maxDraft is several times the longest reply that any model can give.
	maxDraft = 8 << 20
	// PartOverhead is reserved for each call, block or item, so that an endless
	// run of empty ones counts toward maxDraft.
	PartOverhead = 1 << 10
)

// A Draft is a reply that is still arriving.
type Draft struct {
	// Finish is empty until the provider has said that the turn is over.
	Finish model.Finish
	// Closed means that no more events will follow.
	Closed bool
	// Failure is a finish reason that stands for an error.
	Failure string
	// Overflowed means that the turn ended because the context was full.
	Overflowed bool

	onDelta         func(model.Delta)
	text, reasoning strings.Builder
	calls           []*Call
	usage           *model.Usage
	refused         bool
	size            int
}

// A Call is a tool call that is still arriving.
type Call struct {
	ID, Name  string
	arguments strings.Builder
}

// Arguments returns what has arrived of the call's arguments.
func (c *Call) Arguments() string { return c.arguments.String() }

// AddText appends to the reply's text.
func (d *Draft) AddText(piece string) { d.add(&d.text, piece, model.Delta{Text: piece}) }

// AddReasoning appends to the reply's reasoning.
func (d *Draft) AddReasoning(piece string) { d.add(&d.reasoning, piece, model.Delta{Reasoning: piece}) }

// AddRefusal appends text with which the model declines, which makes the turn a blocked one.
func (d *Draft) AddRefusal(piece string) {
	d.refused = d.refused || piece != ""
	d.AddText(piece)
}

func (d *Draft) add(to *strings.Builder, piece string, delta model.Delta) {
	if piece == "" || !d.Reserve(len(piece)) {
		return
	}
	to.WriteString(piece)
	if d.onDelta != nil {
		d.onDelta(delta)
	}
}

// AddCall starts a tool call.
func (d *Draft) AddCall(id, name string) *Call {
	call := &Call{ID: id, Name: name}
	if d.Reserve(PartOverhead + len(id) + len(name)) {
		d.calls = append(d.calls, call)
	}
	return call
}

// AddArguments appends to a call's arguments.
func (d *Draft) AddArguments(call *Call, piece string) {
	if d.Reserve(len(piece)) {
		call.arguments.WriteString(piece)
	}
}

// Reserve counts bytes that are kept for this reply, and reports whether they
// fit. Once they do not, the call fails at the end of the current event.
func (d *Draft) Reserve(bytes int) bool {
	d.size += bytes
	return d.size <= maxDraft
}

// SetUsage replaces the usage, since providers send running totals.
func (d *Draft) SetUsage(usage model.Usage) {
	d.usage = &model.Usage{
		Input:       max(usage.Input, 0),
		CachedInput: max(usage.CachedInput, 0),
		CacheWrite:  max(usage.CacheWrite, 0),
		Output:      max(usage.Output, 0),
	}
}

// SetUsageFromTotal is SetUsage where the input count includes the cache's share.
func (d *Draft) SetUsageFromTotal(totalInput, cached, written, output int64) {
	// Some gateways count the same tokens as both read and written.
	written = max(min(written, totalInput-cached), 0)
	d.SetUsage(model.Usage{Input: totalInput - cached - written, CachedInput: cached, CacheWrite: written, Output: output})
}

// closeWithoutReason accepts the end marker in place of a finish reason, which
// some local servers never send, provided that the model said something.
func (d *Draft) closeWithoutReason() {
	d.Closed = true
	if d.text.Len() > 0 || len(d.calls) > 0 {
		d.Finish = cmp.Or(d.Finish, model.Finished)
	}
}

// partialReply holds no calls, so that none can run from an unfinished turn.
func (d *Draft) partialReply() model.Reply {
	return model.Reply{Turn: model.Turn{Text: d.text.String(), Reasoning: d.reasoning.String()}, Usage: d.usage}
}

func (d *Draft) reply(parser Parser, origin string) model.Reply {
	reply := d.partialReply()
	reply.Turn.Origin = origin
	reply.Finish = d.Finish
	if d.refused {
		reply.Finish = model.Blocked
	}
	if reply.Finish != model.Finished {
		return reply
	}
	reply.Turn.Calls = d.finishedCalls()
	if isSilent(reply.Turn) {
		return reply
	}
	if native := parser.Native(sendableTurn(reply.Turn)); native != nil {
		// Without its native form the turn can still be sent, so an error loses little.
		reply.Turn.Native, _ = json.Marshal(native)
	}
	return reply
}

func (d *Draft) finishedCalls() []model.ToolCall {
	var calls []model.ToolCall
	taken := map[string]bool{"": true}
	for _, call := range d.calls {
		id := call.ID
		for taken[id] {
			id = rand.Text()[:portableIDLength]
		}
		taken[id] = true
		arguments := call.Arguments()
		if isBlank(arguments) {
			arguments = "{}"
		}
		calls = append(calls, model.ToolCall{ID: id, Name: call.Name, Arguments: arguments})
	}
	return calls
}
