package cli

import (
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/deskmate/deskmate/internal/agents/run"
	"github.com/deskmate/deskmate/internal/app/apptest"
	"github.com/deskmate/deskmate/internal/cli/screen"
	"github.com/deskmate/deskmate/internal/outside/model/modeltest"
)

// followHeldRun returns once a run has taken one step and waits for its answer.
func followHeldRun(t *testing.T) (w workspace, follow *process, answer *modeltest.Reply) {
	t.Helper()
	w, answer = newWorkspace(t), modeltest.Say("It is ready.").Held()
	ref := w.Card(nil)
	w.Model.Script(modeltest.Use("update_card", apptest.Fields{"ref": ref, "column": "review"}), answer)
	follow = start(t, w.ownerEnv(), "card", "assign", ref, "ada", "--follow")
	follow.prints("Moved ORB-1 to Review")
	apptest.Await(t, "the last model call", answer.Reached())
	return w, follow, answer
}

func TestFollowSurvivesARestart(t *testing.T) {
	t.Parallel()
	w, follow, answer := followHeldRun(t)
	w.Stop()
	follow.prints("Lost the server")
	w.Restart(t)
	answer.Release()

	printed := follow.exits(0)
	for _, once := range []string{"Moved ORB-1 to Review", "Lost the server", "It is ready.", "completed"} {
		require.Equal(t, 1, strings.Count(printed, once), once)
	}
}

func TestFollowFailsWhenTheRunIsStopped(t *testing.T) {
	t.Parallel()
	w, follow, _ := followHeldRun(t)
	require.Contains(t, start(t, w.ownerEnv(), "run", "cancel", follow.prints(`run (\w+)\n`)).exits(0), "cancelled")
	require.Contains(t, follow.exits(exitFailed), "Olive stopped it.")
}

func TestInterruptingFollowLeavesTheRunGoing(t *testing.T) {
	t.Parallel()
	w, follow, answer := followHeldRun(t)
	require.Contains(t, follow.signal(syscall.SIGINT).exits(exitInterrupted), "The run goes on")
	answer.Release()
	require.Equal(t, run.Completed, w.Ended(w.agentID, 1)[0].Text("state"))
}

func TestFollowEndsWhenItsTokenIsRevoked(t *testing.T) {
	t.Parallel()
	w, follow, _ := followHeldRun(t)
	w.Owner.Delete("/api/v1/sessions/current")
	require.Contains(t, follow.exits(exitFailed), "The token was refused")
}

func TestStreamedTextIsWholeWhateverIsLost(t *testing.T) {
	t.Parallel()
	piece := func(offset int, text string) run.TextPiece {
		return run.TextPiece{Field: "text", Offset: offset, Text: text}
	}
	const whole, again = "\n  one 🙂 two\n", "\n  uno\n  (the reply starts again)\n"
	for name, c := range map[string]struct {
		pieces         []run.TextPiece
		streamed, want string
	}{
		"all arrive":        {[]run.TextPiece{piece(0, "one 🙂"), piece(6, " two")}, "\n  one 🙂 two", whole},
		"one is lost":       {[]run.TextPiece{piece(0, "one"), piece(6, " two")}, "\n  one", whole},
		"joined late":       {[]run.TextPiece{piece(6, " two")}, "", whole},
		"reasoning":         {[]run.TextPiece{{Field: "reasoning", Text: "hm"}}, "", whole},
		"retried":           {[]run.TextPiece{piece(0, "uno"), piece(0, "one")}, again + "\n  one", again + whole},
		"retried unnoticed": {[]run.TextPiece{piece(0, "uno")}, "\n  uno", again + whole},
	} {
		var printed strings.Builder
		story := newRunStory(&screen.Screen{Out: &printed}, team{})
		for _, piece := range c.pieces {
			story.text(piece)
		}
		require.Equal(t, c.streamed, printed.String(), name)
		story.step(run.Step{Kind: modelStep, State: "done", Result: "one 🙂 two"})
		require.Equal(t, c.want, printed.String(), name)
	}
}
