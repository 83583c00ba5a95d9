package wire

import (
	"encoding/json"

	"github.com/tidwall/gjson"

	"github.com/deskmate/deskmate/internal/outside/model"
)

// Fields copies an object with its values as they were received, so that
// signatures and fields that are new to us go back unchanged.
func Fields(object gjson.Result) Object {
	fields := Object{}
	for name, value := range object.Map() {
		fields[name] = json.RawMessage(value.Raw)
	}
	return fields
}

// NativeList returns the elements of a native form that is a list, if the turn has one.
func NativeList(turn *model.Turn) []any {
	var elements []any
	if list := gjson.ParseBytes(turn.Native); list.IsArray() {
		for _, element := range list.Array() {
			elements = append(elements, json.RawMessage(element.Raw))
		}
	}
	return elements
}
