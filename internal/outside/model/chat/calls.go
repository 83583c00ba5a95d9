package chat

import (
	"cmp"
	"encoding/json"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/deskmate/deskmate/internal/outside/model/wire"
)

// calls joins the fragments of tool calls.
type calls struct {
	draft   *wire.Draft
	inOrder []*call
	byIndex map[int64]*call
}

type call struct {
	*wire.Call
	// signature is where Gemini's compatible endpoint signs a call.
	signature json.RawMessage
}

func (c *calls) read(fragment gjson.Result, position int) {
	if !fragment.IsObject() {
		return
	}
	index, id := int64(position), fragment.Get("id").String()
	if given := fragment.Get("index"); given.Type == gjson.Number {
		index = given.Int()
	}
	// String also serves the servers that send arguments as an object.
	name, arguments := fragment.Get("function.name").Str, fragment.Get("function.arguments").String()

	current := c.byIndex[index]
	if current == nil || current.isFollowedBy(id, name, arguments) {
		current = &call{Call: c.draft.AddCall(id, name)}
		c.byIndex[index] = current
		c.inOrder = append(c.inOrder, current)
	}
	if current.ID == "" || current.Name == "" {
		c.draft.Reserve(len(id) + len(name))
		current.ID, current.Name = cmp.Or(current.ID, id), cmp.Or(current.Name, name)
	}
	c.draft.AddArguments(current.Call, arguments)
	if extra := fragment.Get("extra_content"); extra.IsObject() && c.draft.Reserve(len(extra.Raw)) {
		current.signature = json.RawMessage(extra.Raw)
	}
}

// isFollowedBy reports whether a fragment at this call's index starts another
// call. Some servers give every call the same index, or none, while others
// repeat the id and the name on each fragment of one call.
func (c *call) isFollowedBy(id, name, arguments string) bool {
	switch {
	case name == "" || c.Name == "":
		return false
	case name != c.Name, id != "" && c.ID != "" && id != c.ID:
		return true
	default:
		return strings.HasPrefix(arguments, "{") && wire.IsObject(c.Arguments())
	}
}

func (c *calls) addSignatures(encoded []wire.Object) (added bool) {
	for i, call := range c.inOrder {
		if call.signature != nil {
			encoded[i]["extra_content"] = call.signature
			added = true
		}
	}
	return added
}
