package client

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"

	"github.com/deskmate/deskmate/internal/api"
)

// maxProblemBytes has room for the card that comes with a conflict.
const maxProblemBytes = 4 << 20

// An UnreachableError is a request that got no answer.
type UnreachableError struct {
	URL   string
	Cause error
}

func (e *UnreachableError) Error() string {
	return fmt.Sprintf("cannot reach the server at %s: %v", e.URL, e.Cause)
}

func (e *UnreachableError) Unwrap() error { return e.Cause }

// Status returns the HTTP status of a refusal, and 0 for any other error.
func Status(err error) int {
	if problem, ok := errors.AsType[*api.Problem](err); ok {
		return problem.Status
	}
	return 0
}

func (c Client) unreachable(cause error) error {
	if failure, ok := errors.AsType[*url.Error](cause); ok {
		cause = failure.Err // The rest only repeats the address.
	}
	if errors.Is(cause, context.Canceled) {
		return cause
	}
	return &UnreachableError{URL: c.URL, Cause: cause}
}

// problemIn also words the answers of proxies and of servers that are not Deskmate.
func (c Client) problemIn(response *http.Response) *api.Problem {
	problem := new(api.Problem)
	if location := response.Header.Get("Location"); location != "" {
		problem.Detail = fmt.Sprintf("%s redirects to %s; give the server's own address", c.URL, location)
	} else if json.NewDecoder(io.LimitReader(response.Body, maxProblemBytes)).Decode(problem) != nil || problem.Detail == "" {
		problem.Detail = fmt.Sprintf("%s answered %s; check the address, and that Deskmate is running there", c.URL, response.Status)
	}
	problem.Status = response.StatusCode
	return problem
}

// isOutage reports whether an error is one that a restart of the server causes.
func isOutage(err error) bool {
	_, unreachable := errors.AsType[*UnreachableError](err)
	return unreachable || Status(err) >= http.StatusBadGateway && Status(err) <= http.StatusGatewayTimeout
}
