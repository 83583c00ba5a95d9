package wire

import (
	"maps"

	"github.com/tidwall/gjson"

	"github.com/deskmate/deskmate/internal/outside/model"
)

// Schema returns a tool's schema with the root that every provider takes: an object with
// properties, and no alternatives. Those are merged, which leaves their rules to the tool.
func Schema(tool model.Tool) Object {
	given := gjson.ParseBytes(tool.Schema)
	schema := Fields(given)
	schema["type"] = "object"
	delete(schema, "$schema")

	properties := Object{}
	for _, keyword := range []string{"allOf", "anyOf", "oneOf"} {
		for _, alternative := range given.Get(keyword).Array() {
			maps.Copy(properties, Fields(alternative.Get("properties")))
		}
		delete(schema, keyword)
	}
	// Otherwise the properties stay in their author's order, which models follow.
	if len(properties) > 0 || schema["properties"] == nil {
		maps.Copy(properties, Fields(given.Get("properties")))
		schema["properties"] = properties
	}
	return schema
}
