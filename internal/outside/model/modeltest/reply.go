package modeltest

import (
	"fmt"
	"net/http"
	"sync"
)

// Every reply reports this usage.
const (
	newInputTokens    = 400
	cachedInputTokens = 600
	outputTokens      = 100
)

// A Reply is what the server answers to one call. Its modifiers change it in
// place, so apply them before the server can use it.
type Reply struct {
	text       string
	reasoning  string
	calls      []Call
	cutOff     bool
	moreTokens int

	failStatus int
	failBody   string

	held                         bool
	reached, released, abandoned signal
}

// A Call is a tool call whose arguments are sent as they are, valid or not.
type Call struct {
	Name      string
	Arguments string
}

// Say is a reply of text.
func Say(text string) *Reply {
	reply := newReply()
	reply.text = text
	return reply
}

// Use is a reply that calls one tool.
func Use(tool string, args map[string]any) *Reply {
	return Calls(CallOf(tool, args))
}

// CallOf is a well-formed call.
func CallOf(tool string, args map[string]any) Call {
	if args == nil {
		args = map[string]any{}
	}
	return Call{Name: tool, Arguments: encode(args)}
}

// Calls is a reply that calls several tools at once.
func Calls(calls ...Call) *Reply {
	reply := newReply()
	reply.calls = calls
	return reply
}

// Fail is a reply with the given HTTP status and body.
func Fail(status int, body string) *Reply {
	reply := newReply()
	reply.failStatus, reply.failBody = status, body
	return reply
}

func newReply() *Reply {
	return &Reply{reached: newSignal(), released: newSignal(), abandoned: newSignal()}
}

// Counting adds to the input tokens that the reply reports over Chat Completions.
func (r *Reply) Counting(tokens int) *Reply {
	r.moreTokens = tokens
	return r
}

// CutOff ends the reply as one that ran into the output limit.
func (r *Reply) CutOff() *Reply {
	r.cutOff = true
	return r
}

// Reasoning puts reasoning ahead of the reply, signed where the protocol signs it.
func (r *Reply) Reasoning(text string) *Reply {
	r.reasoning = text
	return r
}

// Held makes the server send nothing of the reply until Release is called.
func (r *Reply) Held() *Reply {
	r.held = true
	return r
}

// Reached is closed when the reply is first requested.
func (r *Reply) Reached() <-chan struct{} { return r.reached.fired }

// Release lets a held reply go, to waiting callers and to later ones.
func (r *Reply) Release() { r.released.fire() }

// Abandoned is closed when a caller hangs up while the reply is held.
func (r *Reply) Abandoned() <-chan struct{} { return r.abandoned.fired }

// awaitRelease reports whether the caller is still there to be answered.
func (r *Reply) awaitRelease(hungUp, closing <-chan struct{}) bool {
	r.reached.fire()
	if !r.held {
		return true
	}
	select {
	case <-r.released.fired:
	case <-closing:
	case <-hungUp:
		r.abandoned.fire()
		return false
	}
	return true
}

func (r *Reply) send(w http.ResponseWriter, dialect dialect, turn int) {
	if r.failStatus != 0 {
		writeJSON(w, r.failStatus, r.failBody)
		return
	}
	w.Header().Set("Content-Type", "text/event-stream")
	dialect.stream(eventWriter{w}, r, turn)
}

// ending picks this reply's finish reason from a protocol's words for them.
func (r *Reply) ending(done, calledTools, cutOff string) string {
	switch {
	case r.cutOff:
		return cutOff
	case len(r.calls) > 0:
		return calledTools
	default:
		return done
	}
}

// callID is the same each time a turn is asked for, like the rest of the reply.
func callID(turn, position int) string { return fmt.Sprintf("call_%d_%d", turn, position) }

func signature(turn int) string { return fmt.Sprintf("signature-%d", turn) }

type signal struct {
	fired chan struct{}
	fire  func()
}

func newSignal() signal {
	fired := make(chan struct{})
	return signal{fired: fired, fire: sync.OnceFunc(func() { close(fired) })}
}
