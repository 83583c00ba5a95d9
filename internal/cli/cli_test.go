package cli

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/deskmate/deskmate/internal/app/apptest"
	"github.com/deskmate/deskmate/internal/outside/model/modeltest"
)

// TestMain puts this binary on the PATH as deskmate, so that tests see real exit
// statuses, signals and terminals.
func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"deskmate": func() { os.Exit(Main()) }})
}

// TestScripts runs each script in testdata against a server of its own, with the
// Owner @olive, the person @pat, the agent @ada and the project ORB.
func TestScripts(t *testing.T) {
	t.Parallel()
	scripts, err := filepath.Glob("testdata/*.txtar")
	require.NoError(t, err)
	for _, script := range scripts {
		t.Run(strings.TrimSuffix(filepath.Base(script), ".txtar"), func(t *testing.T) {
			t.Parallel()
			w := newWorkspace(t)
			pat := w.Person("pat", "member", "ORB")
			w.Model.RequireKey(apptest.APIKey)
			w.Model.Script(modeltest.Use("update_card", apptest.Fields{"ref": "ORB-1", "column": "review"}), modeltest.Say("All \x1b[31mdone."))
			testscript.Run(t, testscript.Params{
				Files: []string{script}, RequireExplicitExec: true,
				Setup: func(env *testscript.Env) error {
					env.Vars = append(append(env.Vars, homeIn(env.WorkDir)...), w.ownerEnv()...)
					env.Setenv("MODEL_URL", w.Model.URL)
					env.Setenv("PAT_ID", pat.ID)
					env.Setenv("PAT_TOKEN", pat.Token)
					return nil
				},
				Cmds: map[string]func(*testscript.TestScript, bool, []string){"api": w.callAPI, "keep": keepFromJSON},
			})
		})
	}
}

// callAPI is "api METHOD PATH [JSON]", as the Owner.
func (w workspace) callAPI(script *testscript.TestScript, _ bool, args []string) {
	response := w.Owner.Do(args[0], args[1], []byte(cmp.Or(strings.Join(args[2:], ""), "{}")))
	if response.Status >= 300 {
		script.Fatalf("%s", response.Body)
	}
	_, err := script.Stdout().Write([]byte(response.Body))
	script.Check(err)
}

// keepFromJSON is "keep NAME PATH": it sets a variable from the last output.
func keepFromJSON(script *testscript.TestScript, _ bool, args []string) {
	output := script.ReadFile("stdout")
	value := gjson.Get(output, args[1])
	if !gjson.Valid(output) || !value.Exists() {
		script.Fatalf("no %s in the JSON %s", args[1], output)
	}
	script.Setenv(args[0], value.String())
}
