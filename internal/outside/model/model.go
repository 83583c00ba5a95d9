// Package model is the one interface through which Deskmate talks to language
// models. Each wire protocol is a subpackage that only the wiring imports.
package model

import (
	"context"
	"encoding/json"
)

// A Client speaks to one model at one provider. It repeats a call only if that was
// refused outright: for something that it can leave out, or while the model loads.
type Client interface {
	// Complete makes one streamed call and passes text to onDelta, if not nil,
	// as it arrives. A failure is an *Error, or the context's error once that
	// has ended; the Reply then holds whatever text and usage had arrived.
	Complete(ctx context.Context, request Request, onDelta func(Delta)) (Reply, error)
	// Models lists the ids of the models that the provider offers, sorted.
	Models(ctx context.Context) ([]string, error)
}

// A Connector makes the Client for an endpoint. It does no I/O.
type Connector func(Endpoint) (Client, error)

// An Endpoint says where a model is and how to sign in to it.
type Endpoint struct {
	Provider string
	// BaseURL is used only by providers that have no address of their own.
	BaseURL string
	APIKey  string
	Model   string
	// AllowPrivate lets BaseURL reach loopback and private networks.
	AllowPrivate bool
}

// A Request is a whole conversation. Callers only ever append to Messages,
// because providers' caches and reasoning signatures match on the prefix.
type Request struct {
	System   string
	Tools    []Tool
	Messages []Message
	// MaxOutput caps the reply in tokens. Zero leaves it to the provider, or
	// means a generous cap where the protocol demands one.
	MaxOutput int
}

// A Tool is a function that the model may call.
type Tool struct {
	Name        string
	Description string
	// Schema is a JSON Schema with an object at its root.
	Schema json.RawMessage
}

// A Message has exactly one of its fields set.
type Message struct {
	User       string
	Assistant  *Turn
	ToolResult *ToolResult
}

// An Image is a picture for the model to look at: a PNG or JPEG of a size that every provider takes.
type Image struct {
	MediaType string
	Data      []byte
}

// A Turn is what the model said in one call. It is stored as JSON.
type Turn struct {
	Text      string     `json:"text,omitempty"`
	Reasoning string     `json:"reasoning,omitempty"`
	Calls     []ToolCall `json:"calls,omitempty"`
	// Native is the turn in its provider's own form, signatures included. It is
	// sent back only to the provider and model that Origin names.
	Native json.RawMessage `json:"native,omitempty"`
	Origin string          `json:"origin,omitempty"`
	// Conceded names what the provider refused on the way to this turn, such as
	// pictures, so that later calls leave it out at once.
	Conceded []string `json:"conceded,omitempty"`
}

// A ToolCall is the model's request to run a tool.
type ToolCall struct {
	// ID is never empty and is unique within its turn.
	ID   string `json:"id"`
	Name string `json:"name"`
	// Arguments is the text that the model wrote, which may not be valid JSON.
	Arguments string `json:"arguments"`
}

// A ToolResult answers a ToolCall of the turn before it.
type ToolResult struct {
	CallID string
	Text   string
	Failed bool
	Images []Image
}

// A Delta is a piece of a reply that is still arriving.
type Delta struct {
	Text      string
	Reasoning string
}

// A Reply is the outcome of one call. Only a Finished turn has Calls and a
// Native form, so no tool can run from one that was cut off, blocked or failed.
type Reply struct {
	Turn   Turn
	Finish Finish
	// Usage is nil when the provider reported none.
	Usage *Usage
}

// Finish says why the model stopped.
type Finish string

const (
	// Finished is a whole turn, with or without tool calls.
	Finished Finish = "finished"
	// CutOff is a turn that ran into the output limit.
	CutOff Finish = "cut_off"
	// Blocked is a turn that the provider refused or filtered.
	Blocked Finish = "blocked"
)

// Usage holds four token counts that do not overlap.
type Usage struct {
	Input       int64 `json:"input" doc:"New input tokens, not counting cached ones"`
	CachedInput int64 `json:"cached_input"`
	CacheWrite  int64 `json:"cache_write"`
	Output      int64 `json:"output" doc:"Output tokens, reasoning included"`
}
