package cli

import (
	"net/http"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/deskmate/deskmate/internal/app/apptest"
)

const freePort = "127.0.0.1:0"

func TestServeFromSetupToShutdown(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	env := []string{"DESKMATE_DATA=" + data, "DESKMATE_LISTEN=" + freePort, "DESKMATE_LOG_FORMAT=json", "DESKMATE_SETUP_TOKEN=" + apptest.SetupToken}
	server := start(t, env, "serve")
	url := server.prints(`(http://\S+)/setup#token=` + apptest.SetupToken)
	require.Contains(t, server.printed(), `"msg":"serving"`)
	require.FileExists(t, filepath.Join(data, "deskmate.db"))
	require.Equal(t, http.StatusOK, apptest.Client{T: t, URL: url}.Get("/healthz").Status)
	require.Contains(t, start(t, nil, "login", "--url", url, "--email", "a@example.com", "--password-stdin").exits(exitFailed), "is not set up yet")
	stream := apptest.SetUp(t, url, nil).Owner.Listen()

	require.Contains(t, start(t, env, "serve").exits(exitFailed), "another Deskmate server is already using the data folder")

	require.Contains(t, server.signal(syscall.SIGTERM).exits(0), `"msg":"stopped"`)
	apptest.Await(t, "the stream to close", stream.Closed)

	again := start(t, env, "serve", "--log-format", "text")
	again.prints("msg=serving")
	require.NotContains(t, again.signal(syscall.SIGTERM).exits(0), "/setup")
}

func TestServeLinksToItsPublicURL(t *testing.T) {
	t.Parallel()
	server := start(t, []string{"DESKMATE_PUBLIC_URL=https://deskmate.example.com/"}, "serve", "--listen", freePort)
	server.prints(`https://deskmate\.example\.com/setup#token=\S+`)
	server.signal(syscall.SIGINT).exits(0)
}

func TestServeNamesABadSetting(t *testing.T) {
	t.Parallel()
	for setting, cause := range map[string]string{
		"DESKMATE_LOG_LEVEL=loud": "DESKMATE_LOG_LEVEL", "DESKMATE_LOG_FORMAT=xml": "text or json", "DESKMATE_SECRET_KEY=12": "DESKMATE_SECRET_KEY",
	} {
		require.Contains(t, start(t, []string{setting}, "serve", "--listen", freePort).exits(exitFailed), cause)
	}
}
