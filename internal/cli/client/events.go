package client

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/openai/openai-go/v3/packages/ssestream"
	"github.com/tidwall/gjson"
)

const reconnectPause = 250 * time.Millisecond

var errStreamEnded = errors.New("it closed the event stream")

// A Listener follows a workspace's events, through outages.
type Listener struct {
	// Handle gets each event. Every connection opens with one of type "ready" or
	// "reset". If Handle fails for an outage, the stream is opened again.
	Handle func(event gjson.Result) (done bool, err error)
	// Lost is called once for each outage.
	Lost func()
	// Patience is how long an outage may last.
	Patience time.Duration

	lastSeq string
	lostAt  time.Time
}

// Listen returns when Handle is done or fails, or when patience runs out.
func (l *Listener) Listen(ctx context.Context, c Client) error {
	for {
		err := l.read(ctx, c)
		if !isOutage(err) {
			return err
		}
		if l.lostAt.IsZero() && ctx.Err() == nil {
			l.lostAt = time.Now()
			l.Lost()
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(reconnectPause):
		}
		if time.Since(l.lostAt) > l.Patience {
			return err
		}
	}
}

func (l *Listener) read(ctx context.Context, c Client) error {
	request, err := c.In("events").request(ctx, http.MethodGet, nil)
	if err != nil {
		return err
	}
	if l.lastSeq != "" {
		request.Header.Set("Last-Event-ID", l.lastSeq)
	}
	response, err := c.open(request)
	if err != nil {
		return err
	}
	defer func() { _ = response.Body.Close() }()
	events := ssestream.NewDecoder(response)
	for events.Next() {
		event := gjson.ParseBytes(events.Event().Data)
		if done, err := l.Handle(event); done || err != nil {
			return err
		}
		// The decoder drops an event's id, but a change repeats it as its seq.
		l.lastSeq, l.lostAt = cmp.Or(event.Get("seq").String(), l.lastSeq), time.Time{}
		if event.Get("type").String() == "reset" {
			l.lastSeq = ""
		}
	}
	return c.unreachable(cmp.Or(events.Err(), errStreamEnded))
}
