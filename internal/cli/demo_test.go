package cli

import (
	"os"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/deskmate/deskmate/internal/app/apptest"
	"github.com/deskmate/deskmate/web"
)

func TestDemoLeavesASignedInLinkThenNothing(t *testing.T) {
	t.Parallel()
	// A run takes six seconds, so the two go side by side.
	brief := start(t, nil, "demo", "--exit", "--listen", freePort)
	demo := start(t, []string{"DESKMATE_DATABASE=not a database", "DESKMATE_SECRET_KEY=bad", "DESKMATE_URL=bad", "DESKMATE_TOKEN=bad"}, "demo")
	demo.prints("I have the card")
	require.NotContains(t, demo.printed(), "ready for review", "the run is printed as it happens")
	demo.prints("Press Ctrl-C")
	require.Regexp(t, `(?s)@demo \(scripted, not a language model\).*Moved DEMO-1 to Review.*completed`, demo.printed())
	if web.Bundle == nil {
		require.Contains(t, demo.printed(), web.Missing)
	}

	visitor := apptest.Client{T: t, URL: demo.prints(`(http://\S+)/sign-in`)}
	visitor.Token = visitor.Post("/api/v1/sessions/link", apptest.Fields{"token": demo.prints(`#link=(\S+)&next=/w/demo/cards/DEMO-1\n`)}).Text("token")
	require.Equal(t, "Review", visitor.Get("/api/v1/w/demo/cards/DEMO-1").Text("column.name"))

	env := []string{demo.prints(`DESKMATE_URL=\S+`), demo.prints(`DESKMATE_TOKEN=\S+`)}
	for _, args := range [][]string{{"card", "list"}, {"card", "show", "DEMO-1"}, {"agent", "list"}, {"agent", "show", "demo"}, {"agent", "check", "demo"}, {"run", "list"}} {
		require.Contains(t, start(t, env, args...).exits(0), scriptedLabel, args)
	}

	demo.signal(syscall.SIGINT).exits(0)
	requireNothingLeft(t, demo)

	require.NotContains(t, brief.exits(0), "sign-in")
	require.Contains(t, brief.printed(), "DEMO-1 is now in Review")
	requireNothingLeft(t, brief)
}

func TestDemoCleansUpWhenItsTerminalCloses(t *testing.T) {
	t.Parallel()
	demo := start(t, nil, "demo")
	demo.prints("I have")
	demo.signal(syscall.SIGHUP).exits(exitInterrupted)
	requireNothingLeft(t, demo)
}

func requireNothingLeft(t *testing.T, demo *process) {
	t.Helper()
	left, err := os.ReadDir(demo.Dir)
	require.NoError(t, err)
	require.Empty(t, left)
}
