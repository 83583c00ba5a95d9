package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strconv"
	"time"

	"github.com/spf13/cobra"
	"github.com/tidwall/gjson"

	"github.com/deskmate/deskmate/internal/agents/run"
	"github.com/deskmate/deskmate/internal/cli/client"
	"github.com/deskmate/deskmate/internal/cli/screen"
)

// outagePatience covers an upgrade of the server, and still lets a script end.
const outagePatience = 5 * time.Minute

// A runView shows a run as it unfolds.
type runView interface {
	begin(run.Run)
	// text gets pieces of the step that comes next. Some may be missing.
	text(run.TextPiece)
	// step gets each step once, in order, when it has finished.
	step(run.Step)
	// wait gets each thing that holds the run up, once.
	wait(runWait)
	// pause leaves the cursor where a note can be printed.
	pause()
	end(run.Run)
}

// A follower reads steps from the transcript, and takes events only as the cue to
// look again, so that nothing is lost or repeated if the stream breaks.
type follower struct {
	session   *session
	view      runView
	run       run.Run
	stepsSeen int64
	lastWait  runWait
}

func followFlag(command *cobra.Command, follow *bool) {
	command.Flags().BoolVarP(follow, "follow", "f", false, "watch the agent's run, and fail unless it completes")
}

// followOrLeave is follow, for a run that outlives this process.
func (s *session) followOrLeave(ctx context.Context, t team, r run.Run) error {
	err := s.follow(ctx, t, r)
	if errors.Is(err, context.Canceled) {
		s.notes.Line("\nThe run goes on. %v", howToStop(r.ID))
	}
	return err
}

// follow shows a run until it ends, and fails unless it completed.
func (s *session) follow(ctx context.Context, t team, r run.Run) error {
	f := &follower{session: s, view: newRunStory(s.out, t), run: r}
	if s.json {
		f.view = runLines{s.out}
	}
	f.view.begin(r)
	listener := client.Listener{
		Handle: func(event gjson.Result) (bool, error) { return f.handle(ctx, event) },
		Lost: func() {
			f.view.pause()
			s.notes.Line("%v", screen.Warning.Text("Lost the server. Waiting for it to come back…"))
		},
		Patience: outagePatience,
	}
	if err := listener.Listen(ctx, s.api); err != nil {
		f.view.pause()
		return err
	}
	if f.view.end(f.run); f.run.State != run.Completed {
		return fmt.Errorf("the run ended as %s", f.run.State)
	}
	return nil
}

func (f *follower) handle(ctx context.Context, event gjson.Result) (ended bool, err error) {
	switch event.Get("type").String() {
	case "ready", "reset":
		return f.catchUp(ctx)
	case "run.updated", "step.updated":
		if event.Get("run.id").String() == f.run.ID || event.Get("step.run_id").String() == f.run.ID {
			return f.catchUp(ctx)
		}
	case "agent.updated", "agent_policy.updated":
		if f.run.State == run.Queued {
			return f.catchUp(ctx)
		}
	case "text.streamed":
		var piece run.TextPiece
		if json.Unmarshal([]byte(event.Get("text").Raw), &piece) == nil && piece.RunID == f.run.ID && piece.Step == f.stepsSeen+1 {
			f.view.text(piece)
		}
	}
	return false, f.session.out.Err()
}

func (f *follower) catchUp(ctx context.Context) (ended bool, err error) {
	route := f.session.api.In("runs", f.run.ID).With("after_step", strconv.FormatInt(f.stepsSeen, 10))
	transcript, err := client.Get[run.Transcript](ctx, route)
	if err != nil {
		return false, err
	}
	f.run = transcript.Run
	for _, step := range transcript.Steps {
		if isOpen(step) && f.run.EndedAt == nil {
			break
		}
		f.view.step(step)
		f.stepsSeen = step.Number
	}
	return f.run.EndedAt != nil, f.showWait(ctx)
}

func (f *follower) showWait(ctx context.Context) error {
	wait, err := f.session.waitOf(ctx, f.run)
	if err != nil || reflect.DeepEqual(wait, f.lastWait) {
		return err
	}
	if wait.For != "" {
		f.view.wait(wait)
	}
	f.lastWait = wait
	return nil
}

// runLines shows a run to a script, as one JSON object a line.
type runLines struct{ out *screen.Screen }

func (l runLines) begin(r run.Run)          { l.out.JSON(jsonLine("run", r)) }
func (l runLines) text(piece run.TextPiece) { l.out.JSON(jsonLine("text", piece)) }
func (l runLines) step(step run.Step)       { l.out.JSON(jsonLine("step", step)) }
func (l runLines) wait(wait runWait)        { l.out.JSON(jsonLine("wait", wait)) }
func (runLines) pause()                     {}
func (l runLines) end(r run.Run)            { l.out.JSON(jsonLine("run", r)) }

func jsonLine(noun string, thing any) map[string]any {
	return map[string]any{"type": noun, noun: thing}
}
