package apptest

import (
	"bufio"
	"net/http"
	"slices"
	"sort"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"
)

// A Stream gathers one viewer's live events.
type Stream struct {
	// Closed is closed when the server ends the stream.
	Closed <-chan struct{}

	t      testing.TB
	mu     sync.Mutex
	events []gjson.Result
}

// Replay opens the event stream at the earliest cursor that the server will go on from.
func (c Client) Replay() *Stream {
	c.T.Helper()
	from := func(cursor int) Client { return c.With("Last-Event-ID", strconv.Itoa(cursor)) }
	return from(sort.Search(int(c.Get("me").Get("event_cursor").Int()), func(cursor int) bool {
		response := from(cursor).open(http.MethodGet, "events", nil)
		defer response.Body.Close()
		lines := bufio.NewScanner(response.Body)
		for lines.Scan() {
			if strings.HasPrefix(lines.Text(), "data: ") {
				break
			}
		}
		return strings.Contains(lines.Text(), `"ready"`)
	})).Listen()
}

// Listen opens the event stream. It returns once the server has said that it is open.
func (c Client) Listen() *Stream {
	c.T.Helper()
	stream := &Stream{t: c.T}
	stream.Closed = c.Follow(func(event string) {
		stream.mu.Lock()
		defer stream.mu.Unlock()
		stream.events = append(stream.events, gjson.Parse(event))
	})
	stream.Wait("", "")
	return stream
}

// Follow passes each event to onEvent, and returns a channel that closes with
// the stream.
func (c Client) Follow(onEvent func(string)) <-chan struct{} {
	c.T.Helper()
	response := c.open(http.MethodGet, "events", nil) //nolint:bodyclose // The goroutine below closes it.
	require.Equal(c.T, http.StatusOK, response.StatusCode)
	closed := make(chan struct{})
	go func() {
		defer close(closed)
		defer response.Body.Close()
		lines := bufio.NewScanner(response.Body)
		for lines.Buffer(nil, 4<<20); lines.Scan(); {
			if data, ok := strings.CutPrefix(lines.Text(), "data: "); ok {
				onEvent(data)
			}
		}
	}()
	return closed
}

// Wait returns the first event of a type that holds a text.
func (s *Stream) Wait(eventType, text string) (found gjson.Result) {
	s.t.Helper()
	Until(s.t, "the event "+eventType+" "+text, func() bool {
		events := s.Events(eventType)
		index := slices.IndexFunc(events, func(event gjson.Result) bool { return strings.Contains(event.Raw, text) })
		if index >= 0 {
			found = events[index]
		}
		return index >= 0
	})
	return found
}

// Events returns the events so far whose type starts with prefix.
func (s *Stream) Events(prefix string) []gjson.Result {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(s.events), func(event gjson.Result) bool {
		return !strings.HasPrefix(event.Get("type").String(), prefix)
	})
}

// String returns all the events so far.
func (s *Stream) String() string {
	var all strings.Builder
	for _, event := range s.Events("") {
		all.WriteString(event.Raw + "\n")
	}
	return all.String()
}
