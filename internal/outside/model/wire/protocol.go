// Package wire is what the model protocols share: the HTTP exchange and its
// limits, the reply under assembly, and the sorting of failures.
//
// Of the providers' SDKs it uses only an event-stream decoder. Their typed
// services would add 25 MB to the binary and 13 MB to an idle server.
package wire

import (
	"net/http"

	"github.com/tidwall/gjson"

	"github.com/deskmate/deskmate/internal/outside/model"
)

// A Protocol is what differs between wire formats.
type Protocol struct {
	// Path is where a model's calls are posted, under the base address.
	Path func(model string) string
	// Query is added to calls, and ModelsQuery to the request for the list of models.
	Query, ModelsQuery string
	// Models reads that list.
	Models func(body gjson.Result) (ids []string, isList bool)
	// Sign adds the protocol's headers. The key may be empty.
	Sign func(header http.Header, key string)
	// Encode returns the body of a streamed call. The request's messages are
	// ready to send: see sendableHistory.
	Encode func(Target, model.Request) Object
	// NewParser starts reading one reply into draft.
	NewParser func(draft *Draft) Parser
}

// A Parser reads one reply into its Draft. It reads leniently, since the
// servers that copy a protocol differ in the types of its fields.
type Parser interface {
	// Event reads one event of a stream.
	Event(event gjson.Result)
	// Whole reads a reply from a server that does not stream.
	Whole(body gjson.Result)
	// Native returns the finished turn in the form in which the provider wants
	// it back, or nil if turn alone says it all. turn is ready to send, and its
	// calls are in the order in which they were added to the draft.
	Native(turn model.Turn) any
}

// An Object is a JSON object. Its keys are encoded in order, so the same
// conversation always gives the same bytes, as caches need.
type Object = map[string]any

// At is the Path of a protocol that names the model in the body.
func At(path string) func(string) string { return func(string) string { return path } }

// KeyIn signs a request with the bare key in the named header, if there is a key.
func KeyIn(name string) func(http.Header, string) {
	return func(header http.Header, key string) {
		if key != "" {
			header.Set(name, key)
		}
	}
}

// Bearer signs a request with a bearer token, if there is one.
func Bearer(header http.Header, key string) {
	if key != "" {
		header.Set("Authorization", "Bearer "+key)
	}
}
