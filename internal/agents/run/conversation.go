package run

import (
	"context"
	"encoding/json"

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
	stepDone    = "done"
	stepFailed  = "failed"
)

// A conversation is what a run's steps add up to. It only ever grows.
type conversation struct {
	system   string
	messages []model.Message
	// unanswered holds the calls of the last turn that have no step yet.
	unanswered []model.ToolCall
	// open is the model call that has begun and has no reply.
	open *store.RunStep
}

func loadConversation(ctx context.Context, q db.Querier, runID string) (c conversation, err error) {
	if c.system, err = store.New(q).Prompt(ctx, runID); db.NoRows(err) {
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
	case step.Kind == toolStep:
		result := &model.ToolResult{CallID: step.CallID, Text: step.Result, Failed: step.State == stepFailed}
		c.messages, c.unanswered = append(c.messages, model.Message{ToolResult: result}), c.unanswered[1:]
	case step.State == stepRunning:
		c.open = &step
	default:
		said := turnOf(step)
		c.messages = append(c.upTo(step), model.Message{Assistant: &said})
		c.open, c.unanswered = nil, said.Calls
	}
}

// upTo returns the messages that a model call sends.
func (c *conversation) upTo(call store.RunStep) []model.Message {
	if call.Request == "" {
		return c.messages
	}
	return append(c.messages, model.Message{User: call.Request})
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
