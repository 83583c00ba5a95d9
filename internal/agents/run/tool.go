package run

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/agents/run/store"
	"github.com/deskmate/deskmate/internal/outside/model"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/platform/input"
	"github.com/deskmate/deskmate/internal/platform/journal"
)

// unknownTool is recorded for a name that the model made up. Tool names show to
// people who may not read the model's words.
const unknownTool = "unknown"

// A Tool is something that an agent can do.
type Tool interface {
	Spec() model.Tool
	// Run acts inside the transaction that records its step, so it must be quick.
	// A fault undoes what it wrote and goes back to the model; any other error
	// fails the run.
	Run(ctx context.Context, call *Call, arguments string) (Outcome, error)
}

// An Outcome is what a tool has to say.
type Outcome struct {
	// Result is for the model.
	Result string
	// Summary is for people, as in "Moved WEB-12 to Review".
	Summary string
}

// A Call is a tool's view of the run that it is used in.
type Call struct {
	Tx    *journal.Tx
	Actor access.Actor
	run   *record
}

// Read notes that the run has learnt something from a project.
func (c *Call) Read(projectID string) {
	c.run.Sources = access.Narrow(c.run.Sources, access.ProjectScope(projectID))
}

// RequireWrite returns a fault unless the run may write into a project: all who
// can read that must be able to see all that the run has read.
func (c *Call) RequireWrite(ctx context.Context, projectID string) error {
	if c.run.TriggerKind == Unassigned {
		return fault.Forbidden("The card has been taken from you, so change nothing. Your reply is your hand-over note.")
	}
	safe, err := access.AudienceSees(ctx, c.Tx, c.Tx.WorkspaceID, projectID, c.run.Sources)
	if err != nil {
		return err
	}
	if !safe {
		return fault.Forbidden("This run has read from a project that some people in this one cannot see, so it may not write here. Say what you would change in your reply.")
	}
	c.Read(projectID)
	return nil
}

// callTool answers the next tool call. Its effect and its step commit together.
func (w *worker) callTool(ctx context.Context, t turn) error {
	asked, began := w.unanswered[0], w.Clock.Now()
	t.ToolCalls++
	step := store.RunStep{
		RunID: t.ID, Number: t.steps(), Kind: toolStep, State: stepDone, Tool: unknownTool, CallID: asked.ID,
		StartedAt: began.UnixMilli(), Request: input.Storable(asked.Arguments),
	}
	var outcome Outcome
	err := t.tx.Try(ctx, func() (err error) {
		tool, err := w.findTool(asked.Name)
		if err != nil {
			return err
		}
		step.Tool = asked.Name
		outcome, err = tool.Run(ctx, &Call{Tx: t.tx, Actor: t.actor, run: t.record}, asked.Arguments)
		return err
	})
	if refusal, ok := fault.As(err); ok {
		step.State, outcome = stepFailed, Outcome{Result: refusal.Message, Summary: "Refused: " + refusal.Message}
	} else if err != nil {
		return fmt.Errorf("%s: %w", step.Tool, err)
	} else if err := t.showActivity(ctx, outcome.Summary); err != nil {
		return err
	}
	step.Result, step.Summary, step.DurationMs = input.Storable(outcome.Result), outcome.Summary, w.Clock.Since(began).Milliseconds()
	return w.record(ctx, t, step)
}

func (e *Engine) findTool(name string) (Tool, error) {
	if index := slices.IndexFunc(e.toolSpecs, func(spec model.Tool) bool { return spec.Name == name }); index >= 0 {
		return e.Tools[index], nil
	}
	names := db.Map(e.toolSpecs, func(spec model.Tool) string { return spec.Name })
	return nil, fault.Invalid("", "There is no tool named %.60q. The tools are %s.", name, strings.Join(names, ", "))
}
