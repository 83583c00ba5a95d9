package app_test

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/deskmate/deskmate/internal/app"
	. "github.com/deskmate/deskmate/internal/app/apptest"
	"github.com/deskmate/deskmate/internal/outside/model/modeltest"
)

// configVariable makes the test binary act as a server, which tests can kill.
const configVariable = "DESKMATE_TEST_SERVER"

func TestMain(m *testing.M) {
	encoded := os.Getenv(configVariable)
	if encoded == "" {
		os.Exit(m.Run())
	}
	var config app.Config
	if err := json.Unmarshal([]byte(encoded), &config); err != nil {
		log.Fatal(err)
	}
	server, err := app.Open(context.Background(), config)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(server.URL)
	log.Fatal(server.Serve(context.Background()))
}

// A process is a server in a process of its own.
type process struct {
	*exec.Cmd
	t      testing.TB
	config app.Config
	url    string
}

func spawn(t testing.TB, config app.Config) *process {
	config.Clock, config.Log = nil, nil
	p := &process{t: t, config: config}
	p.start()
	t.Cleanup(p.kill)
	return p
}

func (p *process) start() {
	encoded, err := json.Marshal(p.config)
	require.NoError(p.t, err)
	p.Cmd = exec.CommandContext(p.t.Context(), os.Args[0])
	p.Env, p.Stderr = append(os.Environ(), configVariable+"="+string(encoded)), os.Stderr
	output, err := p.StdoutPipe()
	require.NoError(p.t, err)
	require.NoError(p.t, p.Start())
	line, err := bufio.NewReader(output).ReadString('\n')
	require.NoError(p.t, err)
	p.url = strings.TrimSpace(line)
	p.config.Listen = strings.TrimPrefix(p.url, "http://")
}

func (p *process) kill() {
	_ = p.Process.Kill()
	_ = p.Wait()
	DropConnections()
}

func TestEveryChangeAppearsOnceHoweverOftenTheServerIsKilled(t *testing.T) {
	const runs, changes, seed = 25, 10, 1
	random, scripted := rand.New(rand.NewPCG(seed, seed)), modeltest.New(t)
	server := spawn(t, NewConfig(t))
	w := SetUp(t, server.url, scripted)
	ada := w.Agent("ada", nil)
	kills, stepsAtKill := 0, map[int64]bool{}

	for round := range runs {
		ref := w.Card(Fields{"title": "Step 0"})
		script, wanted := tenChanges(ref)
		asked := make(chan int, 1000)
		scripted.Respond(func(request modeltest.Request) *modeltest.Reply {
			asked <- request.Turns
			return script[request.Turns]
		})
		w.Owner.Patch("cards/"+ref, Fields{"assignee_id": ada})

		// Each kill comes up to a step's length after a random model call, so it falls
		// in the call, in a commit, or between the two.
		for turn := random.IntN(3); turn <= changes; turn += 1 + random.IntN(4) {
			if !reaches(w, asked, turn, ref) {
				break
			}
			for until := time.Now().Add(time.Duration(random.IntN(4000)) * time.Microsecond); time.Now().Before(until); {
				runtime.Gosched()
			}
			server.kill()
			server.start()
			kills++
			stepsAtKill[w.Owner.Get("runs?card="+ref).Get("items.0.tool_calls").Int()] = true
		}

		run := w.Ended(ada, round+1)[round]
		require.Equal(t, "completed", run.Text("state"))
		require.Equal(t, slices.Repeat([]string{"done"}, 2*changes+1), run.Texts("steps.#.state"))
		require.EqualValues(t, 100*(changes+1), run.Get("usage.output").Int(), "each call is counted once")
		require.Equal(t, wanted, w.Said(ada, ref))
		require.Equal(t, []string{"Step 2", "Step 5", "Step 8", "Review"}, w.Owner.Get("cards/" + ref + "/activity").Texts("items.#.changes.0.to")[1:])
		made := w.Owner.Get("projects/ORB/cards?column=backlog&limit=200")
		require.Equal(t, []string{ref + " 1", ref + " 4", ref + " 7"}, made.Texts("items.#.title")[3*round:])
		require.EqualValues(t, 3*(round+1), made.Get("total").Int())
	}

	replayed := w.Owner.Replay()
	replayed.Wait("card.created", w.Card(Fields{"title": "The end"})+`","project_key":"ORB","title":"The end`)
	require.Len(t, replayed.Events("comment.created"), runs*4)
	require.Len(t, replayed.Events("card.created"), runs*4+1)
	require.Empty(t, w.Owner.Get("work").Texts("items"))
	t.Logf("killed %d times, at %d different steps", kills, len(stepsAtKill))
	require.GreaterOrEqual(t, kills, runs)
}

// tenChanges returns a script of ten writes and an answer, and the comments it makes.
func tenChanges(ref string) (script []*modeltest.Reply, comments []string) {
	for step := 0; step < 9; step += 3 {
		comments = append(comments, fmt.Sprint("Comment ", step))
		script = append(script,
			modeltest.Use("comment_on_card", Fields{"ref": ref, "body": fmt.Sprint("Comment ", step)}),
			modeltest.Use("create_card", Fields{"project": "ORB", "column": "backlog", "title": fmt.Sprint(ref, " ", step+1)}),
			modeltest.Use("update_card", Fields{"ref": ref, "title": fmt.Sprint("Step ", step+2)}))
	}
	script = append(script, modeltest.Use("update_card", Fields{"ref": ref, "column": "review"}), modeltest.Say("Finished."))
	return script, append(comments, "Finished.")
}

// reaches waits for the model to be asked for a turn, and reports false if the
// run ends first.
func reaches(w *Workspace, asked <-chan int, turn int, ref string) bool {
	for {
		select {
		case latest := <-asked:
			if latest >= turn {
				return true
			}
		case <-time.After(time.Second):
			if w.Owner.Get("runs?card="+ref).Text("items.0.ended_at") != "" {
				return false
			}
		}
	}
}
