package api

import (
	"context"
	"net/http"

	"github.com/deskmate/deskmate/internal/workspace/people"
)

// An Instance is what anyone may know of the server.
type Instance struct {
	NeedsSetup bool   `json:"needs_setup"`
	SendsEmail bool   `json:"sends_email"`
	Version    string `json:"version"`
}

// A Proof is the token of an invitation or a link.
type Proof struct {
	Token string `json:"token"`
}

type cookieOutput struct {
	SetCookie http.Cookie `header:"Set-Cookie"`
}

type sessionOutput struct {
	SetCookie http.Cookie `header:"Set-Cookie"`
	Body      people.Session
}

func (s *Server) instanceRoutes() {
	s.instanceAdministrationRoutes()
	public(s, operation("GET /instance", "Get the instance"), func(ctx context.Context, _ *caller, _ *none) (*body[Instance], error) {
		needed, err := s.Accounts.NeedsSetup(ctx)
		return reply(Instance{NeedsSetup: needed, SendsEmail: s.ResetMailer != nil, Version: s.Version}, err)
	})
	public(s, creating("POST /setup", "Set up the instance"), func(ctx context.Context, _ *caller, in *body[people.Setup]) (*sessionOutput, error) {
		return s.session(s.Accounts.SetUp(ctx, in.Body))
	})
	public(s, creating("POST /sessions", "Sign in"), func(ctx context.Context, c *caller, in *body[people.Credentials]) (*sessionOutput, error) {
		return s.session(s.Accounts.SignIn(ctx, in.Body, c.address()))
	})
	public(s, creating("POST /sessions/link", "Sign in by link"), func(ctx context.Context, _ *caller, in *body[Proof]) (*sessionOutput, error) {
		return s.session(s.Accounts.SignInByLink(ctx, in.Body.Token))
	})
	signedIn(s, operation("DELETE /sessions/current", "Sign out"), func(ctx context.Context, c *caller, _ *none) (*cookieOutput, error) {
		return &cookieOutput{SetCookie: s.cookie("")}, s.Accounts.SignOut(ctx, c.token())
	})
}

func (s *Server) session(session people.Session, err error) (*sessionOutput, error) {
	return &sessionOutput{SetCookie: s.cookie(session.Token), Body: session}, err
}
