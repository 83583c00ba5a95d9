package run

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/agents/profile"
	"github.com/deskmate/deskmate/internal/agents/run/store"
	"github.com/deskmate/deskmate/internal/outside/model"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/platform/input"
	"github.com/deskmate/deskmate/internal/platform/journal"
)

const (
	// unknownTool is recorded for a name that the model made up. Tool names show to
	// people who may not read the model's words.
	unknownTool = "unknown"
	// maxSameFailures is how often in a row one call may fail before the run is given up.
	maxSameFailures = 3
)

// A Tool is something that an agent can do.
type Tool interface {
	Info() profile.ToolInfo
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
	// Path opens what a tool changed, below the workspace.
	Path string
	// Proposal is what a tool changed, as it is shown if that needs approval.
	Proposal Proposal
	// Look names pages that the model is shown as pictures, after Result.
	Look Look
}

// A Call is a tool's view of the run that it is used in. Tools change the run only
// through its methods.
type Call struct {
	Tx    *journal.Tx
	Actor access.Actor
	*record
	// following holds the calls of the same turn that come after this one.
	following []model.ToolCall
	asked     bool
}

// AwaitFile is the error with which a tool asks to be run again once a file has been read.
type AwaitFile string

func (AwaitFile) Error() string { return "the file is still being read" }

func (t turn) call() *Call { return &Call{Tx: t.tx, Actor: t.actor, record: t.record} }

// Link returns the address of a path in the web app, for the model to put in its reply.
func (c *Call) Link(path string) string { return c.link(path) }

// callTool answers the next tool call. Its effect and its step commit together.
func (w *worker) callTool(ctx context.Context, t turn) error {
	asked, began := w.unanswered[0], w.Clock.Now()
	var decided store.RunWait
	if w.waiting == nil {
		t.ToolCalls++
	} else if latest, err := store.New(t.tx).LatestWait(ctx, store.LatestWaitParams{RunID: t.ID, Step: t.steps()}); !db.NoRows(err) {
		if decided = latest; err != nil {
			return err
		}
	}
	step := store.RunStep{
		RunID: t.ID, Number: t.steps(), Kind: toolStep, State: stepDone, Tool: unknownTool, CallID: asked.ID,
		StartedAt: began.UnixMilli(), Request: input.Storable(asked.Arguments),
	}
	if w.toolNamed(asked.Name) != nil {
		step.Tool = asked.Name
	}
	call := t.call()
	call.following = w.unanswered[1:]
	outcome, err := w.useTool(ctx, t, call, asked, decided)
	park, err := t.settle(ctx, call, &step, outcome, err)
	if err != nil {
		return fmt.Errorf("%s: %w", step.Tool, err)
	}
	step.DurationMs = w.Clock.Since(began).Milliseconds()
	switch err := w.record(ctx, t, step); {
	case err != nil:
		return err
	case park != nil:
		return park()
	case w.sameFailures >= maxSameFailures:
		return t.end(ctx, repeating)
	default:
		return nil
	}
}

// useTool undoes the tool's changes if they turn out to need an approval that they lack.
func (w *worker) useTool(ctx context.Context, t turn, call *Call, asked model.ToolCall, decided store.RunWait) (outcome Outcome, err error) {
	switch decided.State {
	case waitAnswered:
		return Outcome{Result: "They answered:\n" + decided.Reply, Summary: "Asked a question, and was answered"}, nil
	case waitVoid:
		return Outcome{}, fault.Conflict("", "The person you asked can no longer answer.")
	case waitSentBack:
		return Outcome{}, fault.Conflict("", "This was not done. The person you act for sent it back, saying:\n%s", decided.Reply)
	}
	tool, err := w.findTool(t, asked.Name)
	if err != nil {
		return Outcome{}, err
	}
	before, start := t.Run, t.tx.NextSeq()
	err = t.tx.Try(ctx, func() (err error) {
		if outcome, err = tool.Run(ctx, call, asked.Arguments); err != nil {
			return err
		}
		changes := slices.Clone(t.tx.Since(start))
		if err := t.requireApproval(ctx, tool.Info(), outcome.Proposal, changes, decided); err != nil {
			return err
		}
		receipts, err := t.receiptsFor(ctx, changes)
		outcome.Result += receipts
		return err
	})
	if err != nil {
		// What was read stays read: a refusal can tell of it too.
		before.Sources = t.Sources
		t.Run = before
	}
	return outcome, err
}

// settle fills in a step from how its tool ended. It returns what makes the run wait, if it must.
func (t turn) settle(ctx context.Context, call *Call, step *store.RunStep, outcome Outcome, failure error) (park func() error, err error) {
	if needed, ok := errors.AsType[*approvalNeeded](failure); ok {
		step.State, step.Summary = stepWaiting, "Waiting for approval: "+needed.Title
		return func() error { return t.awaitApproval(ctx, needed.storedApproval) }, nil
	}
	if fileID, ok := errors.AsType[AwaitFile](failure); ok {
		step.State, step.Summary = stepWaiting, "Waiting for a file to be read"
		return func() error { return t.awaitFile(ctx, t.tx, t.author(), string(fileID)) }, nil
	}
	if refusal, ok := fault.As(failure); ok {
		step.State, step.Result, step.Summary = stepFailed, input.Storable(refusal.Message), "Refused: "+refusal.Message
		return nil, nil
	}
	if failure != nil {
		return nil, failure
	}
	step.Result, step.Summary, step.Path = input.Storable(outcome.Result), outcome.Summary, outcome.Path
	step.PictureFileID, step.PicturePage = outcome.Look.FileID, outcome.Look.FirstPage
	if call.asked {
		step.State = stepWaiting
		return func() error { return t.await(ctx, forAnswer) }, nil
	}
	return nil, t.showActivity(ctx, outcome.Summary)
}

func (w *worker) findTool(t turn, name string) (Tool, error) {
	tool := w.toolNamed(name)
	switch {
	case tool == nil:
		return nil, fault.Invalid("", "There is no tool named %.60q. The tools are %s.", name, strings.Join(w.tools, ", "))
	case !t.settings.MayUse(name):
		return nil, fault.Forbidden("You may not use %s.", name)
	case tool.Info().Writes && t.TriggerKind == Unassigned:
		return nil, fault.Forbidden("The card has been taken from you, so change nothing. Your reply is your hand-over note.")
	default:
		return tool, nil
	}
}

func (e *Engine) toolNamed(name string) Tool {
	if index := slices.IndexFunc(e.Tools, func(tool Tool) bool { return tool.Info().Name == name }); index >= 0 {
		return e.Tools[index]
	}
	return nil
}

// toolsFor depends on the agent alone, so that its runs share one cached prefix.
func (e *Engine) toolsFor(t turn) (names []string) {
	for _, tool := range e.Tools {
		if info := tool.Info(); t.settings.MayUse(info.Name) && (info.Needs == "" || t.actor.Self.Can(info.Needs)) {
			names = append(names, info.Name)
		}
	}
	return names
}

func (e *Engine) specsOf(names []string) (specs []model.Tool) {
	for _, name := range names {
		if tool := e.toolNamed(name); tool != nil {
			specs = append(specs, tool.Spec())
		}
	}
	return specs
}
