// Package apptest runs whole servers for tests, on loopback and on a real
// database. Only the model is scripted.
package apptest

import (
	"context"
	"log/slog"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"
	"github.com/stretchr/testify/require"

	"github.com/deskmate/deskmate/internal/app"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/db/dbtest"
)

// SetupToken sets up every test server.
const SetupToken = "setup-token-for-tests"

// A Server is a running Deskmate.
type Server struct {
	*app.App
	Config app.Config
	// Stop shuts it down cleanly. The end of the test does too.
	Stop func()
}

// NewConfig returns the settings of a new instance, with a clock that stands
// still. Any error in its log fails the test.
func NewConfig(t testing.TB) app.Config {
	t.Helper()
	return app.Config{
		DataDir: t.TempDir(), Listen: "127.0.0.1:0", DatabaseURL: dbtest.PostgresURL(t), SetupToken: SetupToken,
		Clock: clockwork.NewFakeClockAt(time.Date(2027, time.March, 1, 9, 0, 0, 0, time.UTC)),
		Log:   slog.New(slog.NewTextHandler(failOnWrite{t}, &slog.HandlerOptions{Level: slog.LevelError})),
	}
}

// Start runs a server until the test ends.
func Start(t testing.TB, config app.Config) *Server {
	t.Helper()
	opened, err := app.Open(t.Context(), config)
	require.NoError(t, err)
	ctx, cancel := context.WithCancel(context.WithoutCancel(t.Context()))
	served := make(chan error, 1)
	go func() { served <- opened.Serve(ctx) }()
	stop := sync.OnceFunc(func() {
		DropConnections()
		cancel()
		require.NoError(t, <-served)
	})
	t.Cleanup(stop)
	return &Server{App: opened, Config: config, Stop: stop}
}

// Restart stops the server and starts another on the same data and address.
func (s *Server) Restart(t testing.TB) {
	t.Helper()
	s.Stop()
	s.Config.Listen = strings.TrimPrefix(s.LocalURL, "http://")
	*s = *Start(t, s.Config)
}

// Database opens the server's database, for what a test cannot arrange or see through the API.
func (s *Server) Database(t testing.TB) *db.DB {
	t.Helper()
	open, address := db.OpenPostgres, s.Config.DatabaseURL
	if address == "" {
		open, address = db.OpenSQLite, filepath.Join(s.Config.DataDir, "deskmate.db")
	}
	database, err := open(t.Context(), address)
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, database.Close()) })
	return database
}

// Advance moves the server's clock on.
func (s *Server) Advance(by time.Duration) { s.Config.Clock.(*clockwork.FakeClock).Advance(by) }

// Until waits for something that the server does in the background.
func Until(t testing.TB, what string, holds func() bool) {
	t.Helper()
	poll, deadline := time.NewTicker(2*time.Millisecond), time.After(30*time.Second)
	defer poll.Stop()
	for !holds() {
		select {
		case <-poll.C:
		case <-deadline:
			require.FailNow(t, "gave up waiting until "+what)
		}
	}
}

// Await waits for a channel to close.
func Await(t testing.TB, what string, signal <-chan struct{}) {
	t.Helper()
	select {
	case <-signal:
	case <-time.After(30 * time.Second):
		require.FailNow(t, "gave up waiting for "+what)
	}
}

type failOnWrite struct{ t testing.TB }

func (f failOnWrite) Write(line []byte) (int, error) {
	f.t.Errorf("the server logged: %s", line)
	return len(line), nil
}
