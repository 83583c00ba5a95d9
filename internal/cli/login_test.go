package cli

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/deskmate/deskmate/internal/app/apptest"
)

func TestLoginAsksOnATerminal(t *testing.T) {
	t.Parallel()
	w, home := newWorkspace(t), t.TempDir()
	login, press := startOnTerminal(t, homeIn(home), "login", "--url", w.LocalURL)
	login.prints("E-mail: ")
	press("olive@example.com\r")
	login.prints("Password: ")
	press(apptest.Password + "\r")
	require.NotContains(t, login.exits(0), apptest.Password)
	require.Contains(t, start(t, homeIn(home), "agent", "list").exits(0), "@ada")

	other := apptest.New(t)
	require.Contains(t, start(t, homeIn(home), "agent", "list", "--url", other.LocalURL).exits(exitFailed), "you are logged in to "+w.LocalURL)

	w.Stop()
	require.Contains(t, start(t, homeIn(home), "agent", "list").exits(exitFailed), "cannot reach the server at "+w.LocalURL)
	require.Contains(t, start(t, homeIn(home), "logout").exits(exitFailed), "still works")
	require.Contains(t, start(t, homeIn(home), "logout").exits(0), "not logged in")
}

func TestAPromptCanBeInterrupted(t *testing.T) {
	t.Parallel()
	login, press := startOnTerminal(t, nil, "login", "--url", apptest.New(t).LocalURL, "--email", "olive@example.com")
	login.prints("Password: ")
	press("\x03")
	login.exits(exitInterrupted)
}

func TestAddingAnAgentAsksForItsKey(t *testing.T) {
	t.Parallel()
	w := newWorkspace(t)
	add, press := startOnTerminal(t, w.ownerEnv(), "agent", "add", "bo", "--provider", "openai", "--model", "scripted")
	add.prints("API key")
	press(apptest.APIKey + "\r")
	require.NotContains(t, add.exits(0), apptest.APIKey)
	require.Equal(t, "WXYZ", w.Owner.Get("agents").Text(`items.#(handle=="bo").model.key_last4`))
}

func TestStoredLogin(t *testing.T) {
	for _, name := range []string{"DESKMATE_URL", "DESKMATE_TOKEN", "DESKMATE_WORKSPACE"} {
		t.Setenv(name, "")
	}
	t.Setenv("HOME", t.TempDir())
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	path, err := loginPath()
	require.NoError(t, err)

	api, err := new(session).settings()
	require.ErrorContains(t, err, "not logged in")
	require.Equal(t, "http://127.0.0.1:8420", api.URL)

	require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o700))
	require.NoError(t, os.WriteFile(path, []byte("{"), 0o644))
	_, err = new(session).settings()
	require.ErrorContains(t, err, "cannot read the login in "+path)

	require.NoError(t, storedLogin{URL: "https://a.example", Token: "secret", Workspace: "acme"}.save())
	info, err := os.Stat(path)
	require.NoError(t, err)
	require.Equal(t, os.FileMode(0o600), info.Mode().Perm())

	for url, same := range map[string]bool{
		"": true, "https://A.example/": true,
		"http://a.example": false, "https://a.example:8443": false, "https://a.example/b": false, "https://a.example.org": false, "a.example": false,
	} {
		api, err := (&session{urlFlag: url}).settings()
		require.Equal(t, same, err == nil, url)
		require.Equal(t, same, api.Token == "secret", url)
	}
}
