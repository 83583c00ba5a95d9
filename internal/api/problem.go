package api

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/platform/input"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/files"
)

const (
	problemType = "application/problem+json"
	maxDetail   = 1000
)

var statusOf = map[fault.Kind]int{
	fault.KindInvalid:         http.StatusUnprocessableEntity,
	fault.KindUnauthenticated: http.StatusUnauthorized,
	fault.KindForbidden:       http.StatusForbidden,
	fault.KindNotFound:        http.StatusNotFound,
	fault.KindConflict:        http.StatusConflict,
	fault.KindTooOften:        http.StatusTooManyRequests,
}

// A Problem is an error as RFC 9457 has it.
type Problem struct {
	Status  int    `json:"status"`
	Title   string `json:"title"`
	Detail  string `json:"detail" doc:"The cause, fit to show to a person"`
	Field   string `json:"field,omitempty" doc:"The input at fault"`
	Current any    `json:"current,omitempty" doc:"What a stale write ran into"`
}

func newProblem(status int, detail string) *Problem {
	return &Problem{Status: status, Title: http.StatusText(status), Detail: input.Shorten(detail, maxDetail)}
}

// problemFor is the one place where errors become statuses. Only a fault's text
// reaches the caller; any other goes to the log.
func (s *Server) problemFor(r *http.Request, err error) *Problem {
	if refusal, ok := fault.As(err); ok {
		status := statusOf[refusal.Kind]
		if errors.Is(err, files.ErrTooLarge) {
			status = http.StatusRequestEntityTooLarge
		}
		problem := newProblem(status, refusal.Message)
		problem.Field, problem.Current = refusal.Field, refusal.Current
		return problem
	}
	if errors.Is(err, context.Canceled) {
		return newProblem(http.StatusRequestTimeout, "The request was given up before it was done.")
	}
	s.Log.Error("request failed", "route", r.Pattern, "error", err)
	if errors.Is(err, journal.ErrUnavailable) || db.Unreachable(err) {
		return newProblem(http.StatusServiceUnavailable, "The database is not available. Try again shortly.")
	}
	return newProblem(http.StatusInternalServerError, "Deskmate ran into a fault of its own. The server's log has the details.")
}

// problemFromHuma words the refusals that come before any handler.
func problemFromHuma(status int, message string, errs ...error) huma.StatusError {
	switch {
	case status == http.StatusRequestEntityTooLarge:
		return newProblem(status, "The request is too large. The limit is 1 MB, 2 MB for a page's text, and 512 kB for a photo.")
	case len(errs) == 0:
		return newProblem(status, message)
	case status == http.StatusBadRequest:
		return newProblem(status, "The body is not valid JSON: "+input.Complaints(errs)+".")
	}
	problem := newProblem(status, "The request is not valid: "+input.Complaints(errs)+".")
	problem.Field = input.FieldOf(errs[0])
	return problem
}

func (p *Problem) Error() string { return p.Detail }

// GetStatus is for huma.
func (p *Problem) GetStatus() int { return p.Status }

// ContentType is for huma.
func (p *Problem) ContentType(string) string { return problemType }

func (p *Problem) write(w http.ResponseWriter) {
	w.Header().Set("Content-Type", problemType)
	w.WriteHeader(p.Status)
	_ = json.NewEncoder(w).Encode(p) // The caller may have left.
}
