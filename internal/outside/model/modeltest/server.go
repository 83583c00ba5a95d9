// Package modeltest is a scripted model server for tests. It listens on
// loopback and streams every protocol that Deskmate speaks, so a test runs the
// real adapters and chooses only what the model says.
package modeltest

import (
	"cmp"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/deskmate/deskmate/internal/outside/model"
)

// A Server plays a model provider. Until it is given a script it says "OK.".
//
// A call that offers no tools is taken for a key check: it gets "OK." whatever
// the script says, and is not recorded. RequireKey and FailNext do apply to it.
type Server struct {
	// URL is the base address, ending in /v1.
	URL string

	t testing.TB

	mu       sync.Mutex
	respond  func(Request) *Reply
	failures []*Reply
	requests []Request
	key      string
}

// A Request is a call that the server received.
type Request struct {
	Protocol model.Protocol
	Key      string
	Body     string
	// Turns counts the assistant turns in the conversation.
	Turns int
	// ToolResults holds the text of every tool result, oldest first.
	ToolResults []string
	// Images holds every picture, oldest first.
	Images []model.Image
}

// New starts a server that stops when the test ends.
func New(t testing.TB) *Server {
	server := &Server{t: t}
	server.Script(Say("OK."))

	closing := make(chan struct{})
	routes := http.NewServeMux()
	routes.HandleFunc("GET /v1/models", server.listModels)
	for _, dialect := range []dialect{chatDialect, responsesDialect, messagesDialect, geminiDialect} {
		routes.HandleFunc("POST /v1"+dialect.path, func(w http.ResponseWriter, r *http.Request) {
			server.complete(w, r, dialect, closing)
		})
	}
	listener := httptest.NewServer(routes)
	t.Cleanup(func() {
		close(closing)
		listener.Close()
	})
	server.URL = listener.URL + "/v1"
	return server
}

// Script gives reply N to a request that holds N assistant turns, and the last
// reply to any longer one. A call that is repeated gets the same reply again.
func (s *Server) Script(replies ...*Reply) {
	if len(replies) == 0 {
		s.t.Fatal("modeltest: a script needs at least one reply")
	}
	s.Respond(func(request Request) *Reply { return replies[min(request.Turns, len(replies)-1)] })
}

// Respond replaces the script with a function, which may run concurrently.
func (s *Server) Respond(respond func(Request) *Reply) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.respond = respond
}

// FailNext queues replies that are served ahead of the script, one per call.
func (s *Server) FailNext(replies ...*Reply) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.failures = append(s.failures, replies...)
}

// RequireKey makes any other key get refused.
func (s *Server) RequireKey(key string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.key = key
}

// Requests returns the calls that offered tools, refused ones included, oldest first.
func (s *Server) Requests() []Request {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.requests)
}

func (s *Server) listModels(w http.ResponseWriter, r *http.Request) {
	dialect := chatDialect
	if r.Header.Get("Anthropic-Version") != "" {
		dialect = messagesDialect
	}
	if r.URL.Query().Has("pageSize") {
		dialect = geminiDialect
	}
	if s.admit(w, dialect, dialect.key(r.Header)) {
		writeJSON(w, http.StatusOK, encode(dialect.models))
	}
}

func (s *Server) complete(w http.ResponseWriter, r *http.Request, dialect dialect, closing <-chan struct{}) {
	raw, err := io.ReadAll(r.Body)
	if err != nil {
		return // The caller hung up.
	}
	body := gjson.ParseBytes(raw)
	history := dialect.history(body)
	request := Request{
		Protocol:    dialect.protocol,
		Key:         dialect.key(r.Header),
		Body:        string(raw),
		Turns:       history.turns(),
		ToolResults: history.toolResults(),
		Images:      history.images(),
	}
	isKeyCheck := len(body.Get("tools").Array()) == 0
	if !isKeyCheck {
		s.record(request)
	}
	if !s.admit(w, dialect, request.Key) {
		return
	}
	if err := history.check(); err != nil {
		s.refuse(w, err.Error())
		return
	}
	reply := s.choose(request, isKeyCheck)
	if reply == nil {
		s.refuse(w, fmt.Sprintf("the test has no reply for a request with %d turns", request.Turns))
		return
	}
	if reply.awaitRelease(r.Context().Done(), closing) {
		reply.send(w, dialect, request.Turns)
	}
}

func (s *Server) record(request Request) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.requests = append(s.requests, request)
}

// admit answers a request that has the wrong key.
func (s *Server) admit(w http.ResponseWriter, dialect dialect, key string) bool {
	s.mu.Lock()
	admitted := s.key == "" || s.key == key
	s.mu.Unlock()
	if !admitted {
		status, body := dialect.badKey(key)
		writeJSON(w, status, body)
	}
	return admitted
}

func (s *Server) choose(request Request, isKeyCheck bool) *Reply {
	s.mu.Lock()
	respond := s.respond
	var failure *Reply
	if len(s.failures) > 0 {
		failure, s.failures = s.failures[0], s.failures[1:]
	}
	s.mu.Unlock()

	switch {
	case failure != nil:
		return failure
	case isKeyCheck:
		return Say("OK.")
	default:
		return respond(request)
	}
}

func (s *Server) refuse(w http.ResponseWriter, reason string) {
	s.t.Errorf("modeltest: %s", reason)
	writeJSON(w, http.StatusBadRequest, encode(object{
		"type":  "error",
		"error": object{"type": "invalid_request_error", "message": reason},
	}))
}

// A dialect is the server's half of one protocol.
type dialect struct {
	protocol model.Protocol
	path     string
	key      func(http.Header) string
	badKey   func(key string) (status int, body string)
	models   object
	history  func(body gjson.Result) history
	stream   func(out eventWriter, reply *Reply, turn int)
}

const modelName = "scripted"

var openAIModels = object{"object": "list", "data": []object{{"id": modelName}}, "has_more": false}

// openAIKey also reads Azure's header.
func openAIKey(header http.Header) string {
	return cmp.Or(header.Get("Api-Key"), strings.TrimPrefix(header.Get("Authorization"), "Bearer "))
}

// openAIBadKey quotes both ends of the key, as OpenAI does.
func openAIBadKey(key string) (status int, body string) {
	if len(key) > 12 {
		key = key[:8] + strings.Repeat("*", len(key)-12) + key[len(key)-4:]
	}
	return http.StatusUnauthorized, encode(object{"error": object{
		"message": "Incorrect API key provided: " + key + ". You can find your API key at https://platform.openai.com/account/api-keys.",
		"type":    "invalid_request_error",
		"param":   nil,
		"code":    "invalid_api_key",
	}})
}
