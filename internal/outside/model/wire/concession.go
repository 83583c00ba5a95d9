package wire

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/deskmate/deskmate/internal/outside/model"
)

// A concession is something that a call can do without. No list says which models
// take what, so it is sent until it is refused.
type concession struct {
	name string
	// answers reports whether a refusal may be about this.
	answers func(refusal) bool
	// make changes the target, and the messages that came before the refusal.
	make func(target *Target, earlier []model.Message)
}

// concessions are tried in order, the surest diagnosis first.
var concessions = []concession{
	{
		// Signatures are bound to a key, and to a conversation that compaction rewrites.
		name: "signatures", make: dropNativeForms,
		answers: rejectedWith("signature", "different conversation", "redacted_thinking",
			"could not be verified", "of type 'reasoning'", "reasoning_content", "reasoning_details", "property 'reasoning'"),
	},
	{
		name: "extras", make: dropExtras,
		answers: rejectedWith("reasoning", "thinking", "encrypted content", "prompt_cache_key", "cache_control", "parallel_tool_calls"),
	},
	{
		// Many servers only say that the content is not a string, and some answer 404 or 500.
		name: "pictures", make: dropPictures,
		answers: func(r refusal) bool {
			kind := r.kind()
			return kind == model.Rejected ||
				(kind == model.BadSetup || kind == model.Unavailable) && r.mentions("image", "multimodal", "multi-modal")
		},
	},
}

func rejectedWith(phrases ...string) func(refusal) bool {
	return func(r refusal) bool { return r.kind() == model.Rejected && r.mentions(phrases...) }
}

// concede returns the call with one more thing left out, if that may end the refusal.
func (c *client) concede(refused call, refusal refusal) (next call, found bool) {
	for _, concession := range concessions {
		if !concession.answers(refusal) {
			continue
		}
		next, err := c.prepare(refused.request, append(slices.Clone(refused.conceded), concession.name))
		if err == nil && !bytes.Equal(next.body, refused.body) {
			return next, true
		}
	}
	return refused, false
}

// makeConcessions makes those of earlier turns again, which spares a refusal on each
// call and keeps the prefix that was cached.
func makeConcessions(target *Target, history []model.Message, latest []string) {
	for _, concession := range concessions {
		for i, message := range history {
			if turn := message.Assistant; turn != nil && turn.Origin == target.Origin && slices.Contains(turn.Conceded, concession.name) {
				concession.make(target, history[:i])
			}
		}
		if slices.Contains(latest, concession.name) {
			concession.make(target, history)
		}
	}
}

func dropNativeForms(_ *Target, earlier []model.Message) {
	for _, message := range earlier {
		if turn := message.Assistant; turn != nil {
			turn.Native = nil
		}
	}
}

func dropExtras(target *Target, _ []model.Message) {
	target.Extras = nil
	target.Quirks &^= CacheByKey | CacheByMarker
}

func dropPictures(_ *Target, earlier []model.Message) {
	for _, message := range earlier {
		if result := message.ToolResult; result != nil && len(result.Images) > 0 {
			result.Text += fmt.Sprintf("\n\n(Pictures left out, because this model did not accept them: %d. You have not seen them.)", len(result.Images))
			result.Images = nil
		}
	}
}
