package wire

import (
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"
	"syscall"
	"time"

	"github.com/deskmate/deskmate/internal/outside/model"
	"github.com/deskmate/deskmate/internal/platform/netguard"
)

// A refusedError is a failure that the provider sent, with all that it said.
type refusedError struct {
	error
	refusal refusal
}

func (e *refusedError) Unwrap() error { return e.error }

// refused words an error that the provider sent. The status is 200 for one
// that came inside a reply.
func (c *client) refused(status int, header http.Header, body string) error {
	if status >= http.StatusMultipleChoices && status < http.StatusBadRequest {
		return c.redirected(header.Get("Location"))
	}
	refusal := parseRefusal(status, header, body, c.Clock.Now())
	kind := refusal.kind()
	return &refusedError{refusal: refusal, error: &model.Error{
		Kind:       kind,
		Message:    c.Name + " " + c.cause(kind, refusal) + "." + c.saying(refusal.message),
		RetryAfter: refusal.retryAfter,
	}}
}

func (c *client) cause(kind model.ErrorKind, refusal refusal) string {
	status := ""
	if refusal.status != http.StatusOK {
		status = fmt.Sprintf(" (HTTP %d)", refusal.status)
	}
	switch kind {
	case model.BadKey:
		if c.Key == "" {
			return "needs an API key"
		}
		return "did not accept the API key"
	case model.OutOfCredit:
		return "says that the account is out of credit or over its spending limit"
	case model.RateLimited:
		return "is holding back requests because of a rate limit"
	case model.TooLong:
		return "says that the conversation is too long for the model"
	case model.BadSetup:
		if refusal.isPage {
			return "answered with a web page" + status + ", so check the address"
		}
		return "does not serve this request" + status + ", so check the model's name and the address"
	case model.Unavailable:
		return "failed to answer" + status
	default:
		return "refused the request" + status
	}
}

func (c *client) redirected(location string) *model.Error {
	destination := "another address"
	if target, err := c.BaseURL.Parse(location); err == nil && location != "" {
		destination = quotable(target.Scheme+"://"+target.Host+target.Path, c.Key)
	}
	return failure(model.BadSetup, "%s redirects to %s, which was not followed. Check the address.", c.Name, destination)
}

// unreachable words a failure to get any response.
func (c *client) unreachable(err error) *model.Error {
	kind, reason := diagnose(err)
	return failure(kind, "Could not reach %s: %s.", c.BaseURL.Host, quotable(reason, c.Key))
}

func diagnose(err error) (kind model.ErrorKind, reason string) {
	// The outer error repeats the address, whose query may hold a secret.
	if outer, ok := errors.AsType[*url.Error](err); ok {
		err = outer.Err
	}
	if refused, ok := errors.AsType[*netguard.RefusedError](err); ok {
		return model.BadSetup, refused.Error()
	}
	if untrusted, ok := errors.AsType[*tls.CertificateVerificationError](err); ok {
		return model.BadSetup, "its certificate is not trusted (" + untrusted.Err.Error() + ")"
	}
	if _, ok := errors.AsType[*net.DNSError](err); ok {
		return model.Unavailable, "its name could not be looked up"
	}
	if network, ok := errors.AsType[net.Error](err); ok && network.Timeout() {
		return model.Unavailable, "the connection timed out"
	}
	switch {
	case errors.Is(err, http.ErrSchemeMismatch):
		return model.BadSetup, "it speaks plain HTTP, so its address must start with http://"
	case errors.Is(err, syscall.ECONNREFUSED):
		return model.Unavailable, "the connection was refused"
	case errors.Is(err, io.EOF), errors.Is(err, syscall.ECONNRESET):
		return model.Unavailable, "it closed the connection without answering"
	default:
		return model.Unavailable, err.Error()
	}
}

func (c *client) wrongProtocol(got string) *model.Error {
	return failure(model.BadSetup, "%s answered with %s. Check the address, which usually ends in /v1.", c.Name, got)
}

func (c *client) brokenOff() *model.Error { return c.unavailable("broke off its reply") }

// oversized and endless are not passing failures: a runaway model would run
// away again, and be paid for again.
func (c *client) oversized() *model.Error {
	return failure(model.Rejected, "%s sent a reply that is too large to keep, so the call was stopped.", c.Name)
}

func (c *client) endless(after string) *model.Error {
	return failure(model.Rejected, "%s had not finished after %s, so the call was stopped.", c.Name, after)
}

func (c *client) unavailable(what string, args ...any) *model.Error {
	return failure(model.Unavailable, "%s %s.", c.Name, fmt.Sprintf(what, args...))
}

// saying is a sentence that quotes the provider, or nothing if it said nothing.
func (c *client) saying(words string) string {
	if strings.TrimSpace(words) == "" {
		return ""
	}
	return " It said: “" + quotable(words, c.Key) + "”"
}

func failure(kind model.ErrorKind, format string, args ...any) *model.Error {
	return &model.Error{Kind: kind, Message: fmt.Sprintf(format, args...)}
}

func inWords(limit time.Duration) string {
	if limit < time.Minute {
		return fmt.Sprintf("%.0f seconds", limit.Seconds())
	}
	return fmt.Sprintf("%.0f minutes", limit.Minutes())
}
