package input

import (
	"encoding/json"

	"github.com/danielgtaylor/huma/v2"
)

// A Clearable is a string field of a partial update that tells "left out" from
// "cleared". Both null and the empty string clear it.
type Clearable struct {
	Given bool
	Value string
}

// Set returns a Clearable that was given.
func Set(value string) Clearable { return Clearable{Given: true, Value: value} }

// UnmarshalJSON is called only for a field that is present.
func (c *Clearable) UnmarshalJSON(data []byte) error {
	c.Given = true
	return json.Unmarshal(data, &c.Value)
}

// MarshalJSON writes the value; tag the field omitzero to leave it out.
func (c Clearable) MarshalJSON() ([]byte, error) { return json.Marshal(c.Value) }

// Schema describes the field as a string or null.
func (Clearable) Schema(huma.Registry) *huma.Schema {
	return &huma.Schema{Type: huma.TypeString, Nullable: true}
}

// Or returns what an optional field holds, or fallback if it was left out.
func Or[T any](field *T, fallback T) T {
	if field == nil {
		return fallback
	}
	return *field
}
