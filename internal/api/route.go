package api

import (
	"context"
	"io"
	"log/slog"
	"net/http"
	"strings"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/journal"
)

const (
	bodyTimeout    = time.Minute
	discardTimeout = time.Second
)

type handler[I, O any] func(context.Context, *caller, *I) (*O, error)

// none is the input of a route that takes none.
type none struct{}

// body is the input of a route that takes only a body, and the usual output.
type body[T any] struct{ Body T }

// withID is the input of a route that takes only an id.
type withID struct {
	ID string `path:"id"`
}

// change is the input of a route that takes an id and a body.
type change[T any] struct {
	ID   string `path:"id"`
	Body T
}

// operation describes a route from a pattern such as "GET /cards/{ref}".
func operation(pattern, summary string) huma.Operation {
	method, path, _ := strings.Cut(pattern, " ")
	resource, _, _ := strings.Cut(path[1:], "/")
	return huma.Operation{
		Method: method, Path: path, Summary: summary, Tags: []string{resource}, BodyReadTimeout: bodyTimeout,
		OperationID: strings.NewReplacer(" ", "-", "'", "", ",", "").Replace(strings.ToLower(summary)),
	}
}

// creating describes a POST that makes something.
func creating(pattern, summary string) huma.Operation {
	op := operation(pattern, summary)
	op.DefaultStatus = http.StatusCreated
	return op
}

// write binds a route whose handler runs in one transaction.
func write[I, O any](s *Server, op huma.Operation, handle func(context.Context, *journal.Tx, access.Actor, *I) (O, error)) {
	inWorkspace(s, idempotent(op), transacted(s, handle))
}

func transacted[I, O any](s *Server, handle func(context.Context, *journal.Tx, access.Actor, *I) (O, error)) handler[I, body[O]] {
	return func(ctx context.Context, c *caller, in *I) (*body[O], error) {
		return reply(access.Write(ctx, s.Journal, c.actor, func(ctx context.Context, tx *journal.Tx, actor access.Actor) (O, error) {
			return once(ctx, s, tx, c, actor.Self.ID, in, func() (O, error) { return handle(ctx, tx, actor, in) })
		}))
	}
}

// read binds a route whose handler holds no transaction.
func read[I, O any](s *Server, op huma.Operation, handle func(context.Context, access.Actor, *I) (O, error)) {
	inWorkspace(s, op, func(ctx context.Context, c *caller, in *I) (*body[O], error) { return reply(handle(ctx, c.actor, in)) })
}

// inWorkspace binds a route for a workspace's members. Strangers are turned away
// before the body is read.
func inWorkspace[I, O any](s *Server, op huma.Operation, handle handler[I, O]) {
	op.Path = workspaceRoot + op.Path
	op.Parameters = append(op.Parameters, &huma.Param{Name: "slug", In: "path", Required: true, Schema: &huma.Schema{Type: huma.TypeString}})
	bind(s, op, s.identifyMember, handle)
}

// signedIn binds a route for anyone who has an account.
func signedIn[I, O any](s *Server, op huma.Operation, handle handler[I, O]) {
	op.Path = root + op.Path
	bind(s, op, func(c *caller) (err error) {
		c.account, err = s.Accounts.Get(c.Context(), c.token())
		return err
	}, handle)
}

// public binds a route for anyone.
func public[I, O any](s *Server, op huma.Operation, handle handler[I, O]) {
	op.Path = root + op.Path
	bind(s, op, nil, handle)
}

func bind[I, O any](s *Server, op huma.Operation, identify func(*caller) error, handle handler[I, O]) {
	type callerKey struct{}
	if identify != nil {
		op.Security = []map[string][]string{{"token": {}}, {"cookie": {}}}
	}
	op.Middlewares = huma.Middlewares{func(ctx huma.Context, next func(huma.Context)) {
		r, w := humago.Unwrap(ctx)
		c := &caller{Request: r}
		if s.Log.Enabled(r.Context(), slog.LevelDebug) {
			defer s.logRequest(ctx, s.Clock.Now())
		}
		if identify != nil {
			if err := identify(c); err != nil {
				problem := s.problemFor(r, err)
				_ = huma.WriteErr(s.api, ctx, problem.Status, problem.Detail) // The caller may have left.
				return
			}
		}
		if limit := ctx.Operation().MaxBodyBytes; limit > 0 && r.ContentLength >= limit {
			discardBody(w, r)
			_ = huma.WriteErr(s.api, ctx, http.StatusRequestEntityTooLarge, "")
			return
		}
		next(huma.WithValue(ctx, callerKey{}, c))
	}}
	huma.Register(s.api, op, func(ctx context.Context, in *I) (*O, error) {
		c := ctx.Value(callerKey{}).(*caller)
		out, err := handle(ctx, c, in)
		if err != nil {
			return nil, s.problemFor(c.Request, err)
		}
		return out, nil
	})
}

// discardBody lets a client finish sending, for a moment. Many read no reply
// until they have, and would see a broken connection in place of the reason.
func discardBody(w http.ResponseWriter, r *http.Request) {
	if r.Header.Get("Expect") == "" && http.NewResponseController(w).SetReadDeadline(time.Now().Add(discardTimeout)) == nil {
		_, _ = io.Copy(io.Discard, r.Body)
	}
}

// logRequest leaves out the path and query, which hold people's text.
func (s *Server) logRequest(ctx huma.Context, began time.Time) {
	s.Log.Debug("request", "operation", ctx.Operation().OperationID, "status", ctx.Status(), "took", s.Clock.Since(began))
}

func reply[T any](thing T, err error) (*body[T], error) { return &body[T]{Body: thing}, err }
