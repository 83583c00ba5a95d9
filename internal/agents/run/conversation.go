package run

import (
	"context"
	"encoding/json"
	"strings"

	"github.com/deskmate/deskmate/internal/agents/run/store"
	"github.com/deskmate/deskmate/internal/outside/model"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/journal"
)

// The kinds and states of a step.
const (
	modelStep = "model"
	toolStep  = "tool"

	stepRunning = "running"
	stepWaiting = "waiting"
	stepDone    = "done"
	stepFailed  = "failed"
)

// A conversation is what a run's steps add up to. Its messages only grow, until a
// recap takes their place.
type conversation struct {
	system   string
	tools    []string
	steps    []store.RunStep
	messages []model.Message
	// unanswered holds the calls of the last turn that have no step yet.
	unanswered []model.ToolCall
	// open is the model call that has begun and has no reply.
	open *store.RunStep
	// waiting is the tool call that stopped to wait, and is to be taken up again.
	waiting *store.RunStep
	undrawn map[*model.ToolResult]Look

	// sameFailures counts the latest tool calls that were all the same, and all failed.
	sameFailures int
	lastCall     string
	// overflowed is set by a model call that failed and did not end the run, as only one that is too long does.
	overflowed bool
	// reportedTokens is the provider's count for the conversation when it had reportedSize.
	reportedTokens int64
	reportedSize   int
}

func loadConversation(ctx context.Context, q db.Querier, runID string) (c conversation, err error) {
	c.undrawn = map[*model.ToolResult]Look{}
	prompt, err := store.New(q).Prompt(ctx, runID)
	if c.system, c.tools = prompt.SystemText, strings.Fields(prompt.Tools); db.NoRows(err) {
		return c, nil
	} else if err != nil {
		return c, err
	}
	steps, err := store.New(q).StepsAfter(ctx, store.StepsAfterParams{RunID: runID})
	for _, step := range steps {
		c.add(step)
	}
	return c, err
}

// record saves a step and adds it. Going on live and going on after a crash thus
// build the same conversation from the same rows.
func (c *conversation) record(ctx context.Context, t turn, step store.RunStep) error {
	if err := store.New(t.tx).SaveStep(ctx, store.SaveStepParams(step)); err != nil {
		return err
	}
	c.add(step)
	return t.announceStep(ctx, t.tx)
}

func (c *conversation) add(step store.RunStep) {
	switch {
	case step.State == stepRunning:
		c.open = &step
		return
	case step.State == stepWaiting:
		c.waiting = &step
		return
	case step.Kind == toolStep:
		c.addResult(step)
	default:
		c.addTurn(step)
	}
	c.steps = append(c.steps, step)
}

func (c *conversation) addResult(step store.RunStep) {
	result := &model.ToolResult{CallID: step.CallID, Text: step.Result, Failed: step.State == stepFailed}
	c.messages, c.unanswered, c.waiting = append(c.messages, model.Message{ToolResult: result}), c.unanswered[1:], nil
	if step.PictureFileID != "" {
		c.undrawn[result] = Look{step.PictureFileID, step.PicturePage}
	}
	if call := step.Tool + step.Request; !result.Failed {
		c.sameFailures = 0
	} else if c.sameFailures++; call != c.lastCall {
		c.sameFailures, c.lastCall = 1, call
	}
}

func (c *conversation) addTurn(step store.RunStep) {
	said := turnOf(step)
	c.messages, c.open, c.unanswered, c.overflowed = c.upTo(step), nil, said.Calls, step.State == stepFailed
	if step.Recap != "" {
		c.reportedTokens, c.reportedSize = 0, 0
		clear(c.undrawn)
	}
	if c.overflowed {
		return
	}
	c.messages = append(c.messages, model.Message{Assistant: &said})
	var usage model.Usage
	if json.Unmarshal([]byte(step.Usage), &usage) == nil {
		c.reportedTokens, c.reportedSize = usage.Input+usage.CachedInput+usage.CacheWrite+usage.Output, c.size()
	}
}

// upTo returns the messages that a model call sends.
func (c *conversation) upTo(call store.RunStep) []model.Message {
	switch {
	case call.Recap != "":
		return []model.Message{{User: strings.TrimSpace(call.Recap + "\n\n" + call.Request)}}
	case call.Request == "":
		return c.messages
	default:
		return append(c.messages, model.Message{User: call.Request})
	}
}

// turnOf returns an empty turn for a call that has no reply.
func turnOf(step store.RunStep) (said model.Turn) {
	_ = json.Unmarshal([]byte(step.Result), &said)
	return said
}

// announceStep names the latest step but holds none of it, since overseers differ
// in what they may read.
func (r *record) announceStep(ctx context.Context, tx *journal.Tx) error {
	return tx.Append(ctx, journal.Change{
		Type: "step.updated", SubjectID: r.ID, Scope: r.overseers(), By: r.author(),
		Thing: map[string]any{"run_id": r.ID, "number": r.steps()},
	})
}
