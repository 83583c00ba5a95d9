package chat

import (
	"cmp"
	"encoding/json"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/deskmate/deskmate/internal/outside/model"
	"github.com/deskmate/deskmate/internal/outside/model/wire"
)

// reasoning remembers the form in which a server sent its reasoning. The
// protocol has no standard for it, and each server refuses the others' forms.
type reasoning struct {
	draft *wire.Draft
	// field is the name under which plain reasoning came, even if it was empty.
	field string
	// inContent is Mistral's form: thinking parts inside the content.
	inContent bool
	// details is OpenRouter's form, which carries the upstream signatures.
	details []*detail
}

// A detail is one entry of reasoning_details, merged from its fragments.
type detail struct {
	fields map[string]gjson.Result
	prose  map[string]*strings.Builder
}

func (r *reasoning) readFields(message gjson.Result) {
	// A server that uses several forms repeats the same text in each.
	piece := ""
	for _, name := range []string{"reasoning_content", "reasoning"} {
		value := message.Get(name)
		if value.Type == gjson.String && piece == "" && (r.field == "" || value.Str != "") {
			r.field, piece = name, value.Str
		}
	}
	inDetails := ""
	for _, fragment := range message.Get("reasoning_details").Array() {
		if fragment.IsObject() {
			inDetails += r.readDetail(fragment)
		}
	}
	r.draft.AddReasoning(cmp.Or(piece, inDetails))
}

func (r *reasoning) readDetail(fragment gjson.Result) (prose string) {
	if len(r.details) == 0 || !r.details[len(r.details)-1].continuesIn(fragment) {
		r.draft.Reserve(wire.PartOverhead)
		r.details = append(r.details, &detail{fields: map[string]gjson.Result{}, prose: map[string]*strings.Builder{}})
	}
	current := r.details[len(r.details)-1]
	for name, value := range fragment.Map() {
		switch {
		case (name == "text" || name == "summary") && value.Type == gjson.String:
			if current.prose[name] == nil {
				current.prose[name] = &strings.Builder{}
			}
			r.draft.Reserve(len(value.Str))
			current.prose[name].WriteString(value.Str)
			prose += value.Str
		case !current.fields[name].Exists() || current.fields[name].String() == "" && value.String() != "":
			r.draft.Reserve(len(name) + len(value.Raw))
			current.fields[name] = value
		}
	}
	return prose
}

// continuesIn is false once the detail is sealed by encryption or a signature.
func (d *detail) continuesIn(fragment gjson.Result) bool {
	return d.fields["type"].Str == fragment.Get("type").Str &&
		d.fields["index"].Int() == fragment.Get("index").Int() &&
		d.fields["data"].Str == "" && d.fields["signature"].Str == ""
}

func (r *reasoning) readPart(part gjson.Result) {
	r.inContent = true
	for _, piece := range part.Get("thinking").Array() {
		r.draft.AddReasoning(partText(piece))
	}
}

func (r *reasoning) addTo(message wire.Object, turn model.Turn) (added bool) {
	if r.field != "" {
		message[r.field] = turn.Reasoning
	}
	if r.inContent {
		parts := []wire.Object{{"type": "thinking", "thinking": []wire.Object{textPart(turn.Reasoning)}}}
		if turn.Text != "" {
			parts = append(parts, textPart(turn.Text))
		}
		message["content"] = parts
	}
	var details []wire.Object
	for _, detail := range r.details {
		details = append(details, detail.encode())
	}
	if len(details) > 0 {
		message["reasoning_details"] = details
	}
	return r.field != "" || r.inContent || len(details) > 0
}

func (d *detail) encode() wire.Object {
	encoded := wire.Object{}
	for name, value := range d.fields {
		encoded[name] = json.RawMessage(value.Raw)
	}
	for name, prose := range d.prose {
		encoded[name] = prose.String()
	}
	return encoded
}

func textPart(text string) wire.Object { return wire.Object{"type": "text", "text": text} }
