package wire

import (
	"bufio"
	"bytes"
	"context"
	"io"
	"net/http"
	"net/url"
	"time"
)

// limits bound how long an exchange may take.
type limits struct {
	silence, total time.Duration
}

var (
	// A local model can take minutes to load and to read a long prompt. The
	// total ends a stream that is kept alive but never finishes.
	replyLimits = limits{silence: 10 * time.Minute, total: 2 * time.Hour}
	listLimits  = limits{silence: 30 * time.Second, total: 2 * time.Minute}
)

const (
	maxRedirects = 5
	maxErrorBody = 64 << 10
	// maxEvent bounds one event of a stream, or a body that is not streamed.
	maxEvent = 16 << 20
	// maxStream is far above maxDraft because each token comes in its own envelope.
	maxStream = 256 << 20
	// drainTime is what keeping a connection for the next call is worth.
	drainTime = 100 * time.Millisecond
)

// exchange sends one request and hands a successful answer to read. It returns
// a *model.Error, or the context's error once that has ended.
func (c *client) exchange(ctx context.Context, method string, address *url.URL, body []byte, limits limits, read func(*answer) error) error {
	callCtx, hangUp := context.WithCancelCause(ctx)
	defer hangUp(nil)
	silence := c.Clock.AfterFunc(limits.silence, func() {
		hangUp(c.unavailable("sent nothing for %s", inWords(limits.silence)))
	})
	defer silence.Stop()
	total := c.Clock.AfterFunc(limits.total, func() { hangUp(c.endless(inWords(limits.total))) })
	defer total.Stop()

	response, err := c.send(callCtx, method, address, body)
	if err == nil {
		defer func() { _ = response.Body.Close() }()
		err = c.receive(response, func() { silence.Reset(limits.silence) }, read)
	}
	switch {
	case err == nil:
		defer time.AfterFunc(drainTime, func() { hangUp(nil) }).Stop()
		_, _ = io.CopyN(io.Discard, response.Body, maxErrorBody)
		return nil
	case callCtx.Err() == nil:
		return err
	case ctx.Err() != nil:
		return ctx.Err()
	default:
		return context.Cause(callCtx)
	}
}

func (c *client) send(ctx context.Context, method string, address *url.URL, body []byte) (*http.Response, error) {
	request, err := http.NewRequestWithContext(ctx, method, address.String(), bytes.NewReader(body))
	if err != nil {
		return nil, c.unreachable(err)
	}
	request.Header.Set("User-Agent", "Deskmate")
	if body != nil {
		request.Header.Set("Content-Type", "application/json")
	}
	sign := c.protocol.Sign
	if c.Has(KeyInOwnHeader) {
		sign = KeyIn("Api-Key")
	}
	sign(request.Header, c.Key)
	response, err := c.HTTP.Do(request)
	if err != nil {
		return nil, c.unreachable(err)
	}
	return response, nil
}

// stayOnSite follows a redirect only if it repeats the same call at the same
// scheme, host and port. Left alone, net/http would take the conversation and
// an x-api-key header anywhere, and a bearer token to any port or subdomain.
func stayOnSite(next *http.Request, earlier []*http.Request) error {
	first := earlier[0]
	if next.URL.Scheme != first.URL.Scheme || next.URL.Host != first.URL.Host ||
		next.Method != first.Method || len(earlier) > maxRedirects {
		return http.ErrUseLastResponse
	}
	return nil
}

func (c *client) receive(response *http.Response, heard func(), read func(*answer) error) error {
	if response.StatusCode >= http.StatusMultipleChoices {
		// The status alone is enough to go on if the body breaks off.
		body, _ := io.ReadAll(io.LimitReader(response.Body, maxErrorBody))
		return c.refused(response.StatusCode, response.Header, string(body))
	}
	meter := &meter{source: response.Body, heard: heard}
	return read(&answer{header: response.Header, body: bufio.NewReader(meter), meter: meter})
}

// An answer is a response with a successful status.
type answer struct {
	header http.Header
	body   *bufio.Reader
	meter  *meter
}

// A meter reports signs of life and ends a body that outgrows its limits.
type meter struct {
	source         io.Reader
	heard          func()
	inEvent, total int
}

func (m *meter) Read(buffer []byte) (int, error) {
	if m.exceeded() {
		return 0, io.ErrShortBuffer
	}
	n, err := m.source.Read(buffer)
	if n > 0 {
		m.heard()
	}
	m.inEvent += n
	m.total += n
	return n, err
}

func (m *meter) startEvent() { m.inEvent = 0 }

func (m *meter) exceeded() bool { return m.inEvent > maxEvent || m.total > maxStream }
