// Package api is Deskmate over HTTP. Each resource has a file that binds its
// routes to operations; no rule lives here.
package api

import (
	"fmt"
	"io"
	"log/slog"
	"net/http"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"
	"github.com/jonboulle/clockwork"

	"github.com/deskmate/deskmate/internal/agents/profile"
	"github.com/deskmate/deskmate/internal/agents/run"
	"github.com/deskmate/deskmate/internal/platform/bus"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/platform/secret"
	"github.com/deskmate/deskmate/internal/workspace/files"
	"github.com/deskmate/deskmate/internal/workspace/people"
)

const (
	root          = "/api/v1"
	workspaceRoot = root + "/w/{slug}"
)

// Config holds what the API serves.
type Config struct {
	DB       *db.DB
	Journal  *journal.Journal
	Bus      *bus.Bus
	Clock    clockwork.Clock
	Log      *slog.Logger
	Secrets  *secret.Box
	Accounts *people.Accounts
	Profiles *profile.Profiles
	Engine   *run.Engine
	Files    *files.Storage
	// ResetMailer is nil if the instance sends no e-mail.
	ResetMailer *people.ResetMailer
	// WebApp serves every path that is not the API's.
	WebApp http.Handler
	// PublicURL is where people reach the server, or empty to go by each request.
	PublicURL string
	Version   string
}

// A Server is the whole HTTP surface.
type Server struct {
	Config
	http.Handler
	api huma.API

	revocations revocations
	closing     chan struct{}
}

func init() {
	huma.DefaultArrayNullable = false
	huma.NewError = problemFromHuma
}

// New returns a Server.
func New(config Config) (*Server, error) {
	mux := http.NewServeMux()
	s := &Server{Config: config, api: humago.New(mux, description()), closing: make(chan struct{})}
	s.instanceRoutes()
	s.accountRoutes()
	s.memberRoutes()
	s.inviteRoutes()
	s.projectRoutes()
	s.cardRoutes()
	s.commentRoutes()
	s.chatRoutes()
	s.wikiRoutes()
	s.fileRoutes()
	s.searchRoutes()
	s.inboxRoutes()
	s.agentRoutes()
	s.providerRoutes()
	s.runRoutes()
	s.eventRoutes()
	mux.HandleFunc("GET /healthz", s.health)
	mux.HandleFunc("/api/", noSuchRoute)
	mux.Handle("/", config.WebApp)

	var err error
	s.Handler, err = s.protect(mux)
	return s, err
}

func description() huma.Config {
	config := huma.DefaultConfig("Deskmate", "1")
	config.OpenAPIPath = root + "/openapi"
	// The docs page loads scripts from outside, and the hook adds $schema to replies.
	config.DocsPath, config.SchemasPath, config.CreateHooks = "", "", nil
	config.Components.SecuritySchemes = map[string]*huma.SecurityScheme{
		"token":  {Type: "http", Scheme: "bearer"},
		"cookie": {Type: "apiKey", In: "cookie", Name: sessionCookie},
	}
	return config
}

// CloseStreams ends every event stream, which would else hold up a shutdown.
func (s *Server) CloseStreams() { close(s.closing) }

func (s *Server) health(w http.ResponseWriter, r *http.Request) {
	if _, err := s.Accounts.NeedsSetup(r.Context()); err != nil {
		s.problemFor(r, fmt.Errorf("%w: %w", journal.ErrUnavailable, err)).write(w)
		return
	}
	_, _ = io.WriteString(w, "ok\n")
}

func noSuchRoute(w http.ResponseWriter, r *http.Request) {
	detail := fmt.Sprintf("There is no route %s %.200s. All are listed at %s/openapi.json.", r.Method, r.URL.Path, root)
	newProblem(http.StatusNotFound, detail).write(w)
}
