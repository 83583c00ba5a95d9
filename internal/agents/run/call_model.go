package run

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"strings"
	"time"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/agents/profile"
	"github.com/deskmate/deskmate/internal/agents/run/store"
	"github.com/deskmate/deskmate/internal/outside/model"
)

const (
	// Passing faults are retried after 1, 2 and 4 seconds, or as the provider asks.
	maxRetries   = 3
	firstBackoff = time.Second
	maxBackoff   = time.Minute
)

// A modelCall is what the engine needs to call a model outside any transaction.
type modelCall struct {
	endpoint model.Endpoint
	// watchers is the scope of those who may read the reply as it streams.
	watchers string
	// last is true when the step cap allows no call after this one.
	last bool
}

// callModel commits that a call has begun, makes it, and commits its outcome.
func (w *worker) callModel(ctx context.Context) error {
	var call modelCall
	err := w.commit(ctx, guarded(func(ctx context.Context, t turn) (err error) {
		call, err = w.beginCall(ctx, t)
		return err
	}))
	if err != nil {
		return err
	}
	reply, err := w.completeWithRetries(ctx, call)
	failure, refused := errors.AsType[*model.Error](err)
	if err != nil && !refused {
		return err
	}
	return w.commit(ctx, func(ctx context.Context, t turn) error {
		if err := w.recordReply(ctx, t, reply, failure); err != nil {
			return err
		}
		if failure != nil {
			return w.fail(ctx, t, call.endpoint, failure)
		}
		return guarded(func(ctx context.Context, t turn) error { return t.actOn(ctx, reply, call.last) })(ctx, t)
	})
}

func (w *worker) beginCall(ctx context.Context, t turn) (modelCall, error) {
	settings, err := profile.Load(ctx, t.tx, t.WorkspaceID, t.AgentID)
	if err != nil {
		return modelCall{}, err
	}
	if w.open == nil && t.ModelCalls >= settings.MaxSteps {
		return modelCall{}, t.runOutOfSteps(ctx)
	}
	endpoint, err := w.Profiles.Endpoint(ctx, t.tx, settings)
	if failure, unusable := errors.AsType[*model.Error](err); unusable {
		return modelCall{}, w.fail(ctx, t, endpoint, failure)
	} else if err != nil {
		return modelCall{}, err
	}
	news, err := w.brief(ctx, t, settings)
	if err != nil {
		return modelCall{}, err
	}
	if w.open == nil {
		t.ModelCalls++
	} else {
		// The call that a crash cut off was paid for, but never reported.
		t.UsageKnown, news = false, strings.TrimSpace(w.open.Request+"\n\n"+news)
	}
	t.Provider, t.Model = endpoint.Provider, endpoint.Model
	call := modelCall{endpoint: endpoint, watchers: access.Narrow(t.overseers(), t.Sources), last: t.ModelCalls >= settings.MaxSteps}
	return call, w.record(ctx, t, store.RunStep{
		RunID: t.ID, Number: t.steps(), Kind: modelStep, State: stepRunning, StartedAt: t.tx.Now(), Summary: thinking, Request: news,
	})
}

func (w *worker) completeWithRetries(ctx context.Context, call modelCall) (model.Reply, error) {
	client, err := w.Profiles.Connect(call.endpoint)
	if err != nil {
		return model.Reply{}, err
	}
	request := model.Request{System: w.system, Tools: w.toolSpecs, Messages: w.upTo(*w.open)}
	var spent *model.Usage // A failed attempt can be billed too.
	for attempt := 0; ; attempt++ {
		reply, err := client.Complete(ctx, request, w.streamTo(call.watchers))
		spent = sum(spent, reply.Usage)
		failure, refused := errors.AsType[*model.Error](err)
		if !refused || !failure.Passing() || attempt == maxRetries {
			reply.Usage = spent
			return reply, err
		}
		select {
		case <-ctx.Done():
			return model.Reply{}, ctx.Err()
		case <-w.Clock.After(min(max(firstBackoff<<attempt, failure.RetryAfter), maxBackoff)):
		}
	}
}

func (w *worker) recordReply(ctx context.Context, t turn, reply model.Reply, failure *model.Error) error {
	step := *w.open
	said, err := json.Marshal(reply.Turn)
	if err != nil {
		return err
	}
	step.State, step.Result, step.DurationMs = stepDone, string(said), t.tx.Now()-step.StartedAt
	switch {
	case failure != nil:
		step.State, step.Summary = stepFailed, modelCauses[failure.Kind]
	case reply.Finish != model.Finished:
		step.State, step.Summary = stepFailed, "Did not finish its reply"
	case len(reply.Turn.Calls) > 0:
		step.Summary = "Decided what to do next"
	default:
		step.Summary = "Wrote its answer"
	}
	if usage := reply.Usage; usage != nil {
		encoded, _ := json.Marshal(usage) // Numbers always encode.
		step.Usage = string(encoded)
		t.InputTokens += usage.Input
		t.CachedInputTokens += usage.CachedInput
		t.CacheWriteTokens += usage.CacheWrite
		t.OutputTokens += usage.Output
	} else if failure == nil || reply.Turn.Text+reply.Turn.Reasoning != "" {
		t.UsageKnown = false
	}
	return w.record(ctx, t, step)
}

func (w *worker) fail(ctx context.Context, t turn, called model.Endpoint, failure *model.Error) error {
	if failure.NeedsMending() {
		if err := w.Profiles.NoteOutcome(ctx, t.tx, t.AgentID, called, failure.Message); err != nil {
			return err
		}
	}
	return t.end(ctx, modelFailed(failure))
}

func sum(a, b *model.Usage) *model.Usage {
	if a == nil || b == nil {
		return cmp.Or(a, b)
	}
	return &model.Usage{
		Input: a.Input + b.Input, CachedInput: a.CachedInput + b.CachedInput,
		CacheWrite: a.CacheWrite + b.CacheWrite, Output: a.Output + b.Output,
	}
}
