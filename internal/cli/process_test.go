package cli

import (
	"io"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/creack/pty"
	"github.com/stretchr/testify/require"

	"github.com/deskmate/deskmate/internal/app/apptest"
)

// A workspace is a test server with the agent @ada.
type workspace struct {
	*apptest.Workspace
	agentID string
}

func newWorkspace(t *testing.T) workspace {
	t.Helper()
	w := apptest.New(t)
	return workspace{Workspace: w, agentID: w.Agent("ada", nil)}
}

func (w workspace) ownerEnv() []string {
	return []string{"DESKMATE_URL=" + w.LocalURL, "DESKMATE_TOKEN=" + w.Owner.Token}
}

// homeIn keeps a command away from the login and the files of whoever runs the tests.
func homeIn(folder string) []string {
	return []string{"HOME=" + folder, "XDG_CONFIG_HOME=" + folder + "/config", "TMPDIR=" + folder, "TZ=UTC"}
}

// A process is a running deskmate, with its two outputs as one.
type process struct {
	*exec.Cmd
	t     *testing.T
	ended chan struct{}

	mu     sync.Mutex
	output strings.Builder
}

func start(t *testing.T, env []string, args ...string) *process {
	t.Helper()
	p := newProcess(t, env, args)
	p.Stdout, p.Stderr = p, p
	require.NoError(t, p.Start())
	p.await(func() {})
	return p
}

// startOnTerminal also returns the keyboard.
func startOnTerminal(t *testing.T, env []string, args ...string) (*process, func(keys string)) {
	t.Helper()
	p := newProcess(t, env, args)
	terminal, err := pty.StartWithSize(p.Cmd, &pty.Winsize{Rows: 24, Cols: 80})
	require.NoError(t, err)
	p.await(func() {
		_, _ = io.Copy(p, terminal) // Linux reports the end of a terminal as an error.
		_ = terminal.Close()
	})
	return p, func(keys string) {
		_, err := terminal.WriteString(keys)
		require.NoError(t, err)
	}
}

func newProcess(t *testing.T, env, args []string) *process {
	command := exec.CommandContext(t.Context(), "deskmate", args...)
	command.Dir = t.TempDir()
	command.Env = slices.Concat(homeIn(command.Dir), []string{"GOCOVERDIR=" + os.Getenv("GOCOVERDIR")}, env)
	return &process{Cmd: command, t: t, ended: make(chan struct{})}
}

func (p *process) await(drain func()) {
	go func() {
		defer close(p.ended)
		drain()
		_ = p.Wait() // exits reads the status.
	}()
	p.t.Cleanup(func() {
		if <-p.ended; p.t.Failed() {
			p.t.Logf("%v printed:\n%s", p.Args, p.printed())
		}
	})
}

func (p *process) Write(more []byte) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.output.Write(more)
}

func (p *process) printed() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.output.String()
}

// prints waits for output that matches a pattern, and returns its last group.
func (p *process) prints(pattern string) string {
	p.t.Helper()
	wanted := regexp.MustCompile(pattern)
	apptest.Until(p.t, "it prints "+pattern, func() bool { return wanted.MatchString(p.printed()) })
	groups := wanted.FindStringSubmatch(p.printed())
	return groups[len(groups)-1]
}

// exits waits for an exit status, and returns all the output.
func (p *process) exits(status int) string {
	p.t.Helper()
	apptest.Await(p.t, "the command to end", p.ended)
	require.Equal(p.t, status, p.ProcessState.ExitCode())
	return p.printed()
}

func (p *process) signal(signal os.Signal) *process {
	p.t.Helper()
	require.NoError(p.t, p.Process.Signal(signal))
	return p
}
