package api

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"github.com/deskmate/deskmate/internal/platform/bus"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/board"
	"github.com/deskmate/deskmate/internal/workspace/people"
)

const (
	// heartbeat keeps proxies from closing a quiet stream, and bounds how long one
	// outlives a token that has expired.
	heartbeat = 25 * time.Second
	// sendTimeout drops a client that has stopped reading. It can resume.
	sendTimeout = 30 * time.Second
)

var (
	readyEvent = []byte(`{"type":"ready"}`)
	resetEvent = []byte(`{"type":"reset"}`)
)

type eventsQuery struct {
	After       string `query:"after" doc:"The seq to go on from; the newest if left out"`
	LastEventID string `header:"Last-Event-ID" doc:"The same, and it wins"`
}

// A stream sends one viewer the changes that they may see.
type stream struct {
	*Server
	caller *caller
	reader *journal.Reader
	out    http.ResponseWriter
}

func (s *Server) eventRoutes() {
	op := operation("GET /events", "Follow changes")
	op.Responses = map[string]*huma.Response{"200": {
		Description: "Server-sent events, whose data is JSON with a type",
		Content:     map[string]*huma.MediaType{"text/event-stream": {Schema: &huma.Schema{Type: huma.TypeString}}},
	}}
	inWorkspace(s, op, func(ctx context.Context, c *caller, in *eventsQuery) (*huma.StreamResponse, error) {
		reader, err := s.Journal.Open(ctx, c.actor.WorkspaceID)
		return &huma.StreamResponse{Body: func(response huma.Context) {
			defer reader.Close()
			_, out := humago.Unwrap(response)
			viewer := stream{Server: s, caller: c, reader: reader, out: out}
			if err := viewer.serve(ctx, cmp.Or(in.LastEventID, in.After)); err != nil {
				s.Log.Debug("event stream ended", "error", err)
			}
		}}, err
	})
	s.Bus.Listen(people.TopicTokenRevoked, s.revocations.notify)
}

func (v stream) serve(ctx context.Context, cursor string) error {
	revoked, forget := v.revocations.watch(v.caller.actor.AccountID)
	defer forget()
	beat := v.Clock.NewTicker(heartbeat)
	defer beat.Stop()

	// Rights are read again now that the reader is open, so no change to them is missed.
	err := v.identifyMember(v.caller)
	v.out.Header().Set("Content-Type", "text/event-stream")
	v.out.Header().Set("X-Accel-Buffering", "no") // For nginx.
	err = cmp.Or(err, v.begin(ctx, cursor))
	for err == nil {
		if err = v.catchUp(ctx); err != nil {
			break
		}
		select {
		case <-v.reader.Ready():
		case signal := <-v.reader.Passing():
			err = v.pass(ctx, signal)
		case <-revoked:
			err = v.identifyMember(v.caller)
		case <-beat.Chan():
			err = v.identifyMember(v.caller)
			v.printf(": still here\n\n")
		case <-ctx.Done():
			return nil
		case <-v.closing:
			return nil
		}
	}
	return err
}

func (v stream) begin(ctx context.Context, cursor string) error {
	v.printf("retry: 1000\n")
	if cursor != "" {
		seq, unreadable := strconv.ParseInt(cursor, 10, 64)
		if unreadable != nil || seq < 0 || seq > v.reader.Cursor {
			return v.reset(v.reader.Cursor)
		}
		// Entries keep their scope and text, so a replay would show a newcomer what has since
		// been edited out or restricted, and a project a card that has left it.
		if unsafe, err := v.reader.HasAfter(ctx, seq, board.CardRemoved, v.caller.actor.Self.ID); err != nil {
			return err
		} else if unsafe {
			return v.reset(v.reader.Cursor)
		}
		v.reader.Cursor = seq
	}
	v.send(v.reader.Cursor, readyEvent)
	return nil
}

// catchUp sends all that has been committed, and flushes.
func (v stream) catchUp(ctx context.Context) error {
	control := http.NewResponseController(v.out)
	for {
		entries, err := v.reader.Next(ctx)
		if errors.Is(err, journal.ErrExpired) {
			err = v.reset(v.reader.Cursor)
		} else if err == nil && len(entries) == 0 {
			return control.Flush()
		}
		if err != nil {
			return err
		}
		for _, entry := range entries {
			if err := v.deliver(entry); err != nil {
				return err
			}
		}
	}
}

func (v stream) deliver(entry *journal.Entry) error {
	if entry.RightsOf == v.caller.actor.Self.ID || entry.RightsOf == journal.Everyone {
		if err := v.reset(entry.Seq); err != nil {
			return err
		}
	}
	if !entry.Erased() && v.caller.actor.Sees(entry.Scope) {
		v.send(entry.Seq, entry.Event())
	}
	return nil
}

// reset tells the client to fetch everything again, under the rights it has now.
func (v stream) reset(seq int64) error {
	v.send(seq, resetEvent)
	return v.identifyMember(v.caller)
}

// pass sends text in passing, after any change of rights that came before it.
func (v stream) pass(ctx context.Context, signal *bus.Signal) error {
	if !v.caller.actor.Sees(signal.Scope) {
		return nil
	}
	if err := v.catchUp(ctx); err != nil || !v.caller.actor.Sees(signal.Scope) {
		return err
	}
	v.printf("data: %s\n\n", signal.Data)
	return nil
}

func (v stream) send(seq int64, event []byte) { v.printf("id: %d\ndata: %s\n\n", seq, event) }

// printf leaves a failed write for the next flush to report.
func (v stream) printf(format string, args ...any) {
	_ = http.NewResponseController(v.out).SetWriteDeadline(time.Now().Add(sendTimeout))
	_, _ = fmt.Fprintf(v.out, format, args...)
}
