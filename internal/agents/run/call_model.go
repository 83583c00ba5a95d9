package run

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"strings"
	"time"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/agents/run/store"
	"github.com/deskmate/deskmate/internal/outside/model"
	"github.com/deskmate/deskmate/internal/platform/fault"
)

const (
	// Passing faults are retried after 1, 2 and 4 seconds, or as the provider asks.
	maxRetries   = 3
	firstBackoff = time.Second
	maxBackoff   = time.Minute
)

// A modelCall is what the engine needs to call a model outside any transaction.
type modelCall struct {
	actor    access.Actor
	endpoint model.Endpoint
	// fallback is nil if the agent has none that can be called.
	fallback *model.Endpoint
	// overseers may read the reasoning as it streams, and readers the reply.
	overseers, readers string
	// last is true when the step cap allows no call after this one.
	last bool
}

// callModel commits that a call has begun, makes it, and commits its outcome.
func (w *worker) callModel(ctx context.Context) error {
	var call modelCall
	err := w.commit(ctx, starting(func(ctx context.Context, t turn) (err error) {
		call, err = w.beginCall(ctx, t)
		return err
	}))
	if err == nil {
		err = w.drawPictures(ctx, call.actor)
	}
	if err != nil {
		return err
	}
	reply, called, err := w.complete(ctx, call)
	failure, refused := errors.AsType[*model.Error](err)
	if err != nil && !refused {
		return err
	}
	return w.commit(ctx, func(ctx context.Context, t turn) error {
		t.Provider, t.Model = called.Provider, called.Model
		if err := w.recordReply(ctx, t, reply, failure); err != nil {
			return err
		}
		if failure != nil && failure.Kind == model.TooLong && w.canShrink() {
			return nil // The next call starts from a recap.
		}
		if failure != nil {
			return w.fail(ctx, t, called, failure)
		}
		return guarded(func(ctx context.Context, t turn) error { return t.actOn(ctx, reply, call.last) })(ctx, t)
	})
}

func (w *worker) beginCall(ctx context.Context, t turn) (modelCall, error) {
	settings := t.settings
	if w.open == nil && t.ModelCalls >= settings.MaxSteps {
		return modelCall{}, t.runOutOfSteps(ctx)
	}
	if deferred, err := t.deferForFiles(ctx, t.tx, t.author()); err != nil || deferred {
		return modelCall{}, err
	}
	endpoint, err := w.Profiles.Endpoint(ctx, t.tx, settings)
	if failure, unusable := errors.AsType[*model.Error](err); unusable {
		return modelCall{}, w.fail(ctx, t, endpoint, failure)
	} else if err != nil {
		return modelCall{}, err
	}
	news, err := w.brief(ctx, t)
	if fault.Is(err, fault.KindNotFound) {
		return modelCall{}, t.end(ctx, accessLost) // Its place has been erased.
	} else if err != nil {
		return modelCall{}, err
	}
	if w.open == nil {
		t.ModelCalls++
	} else {
		// The call that a crash cut off was paid for, but never reported.
		t.UsageKnown, news = false, strings.TrimSpace(w.open.Request+"\n\n"+news)
	}
	t.Provider, t.Model = endpoint.Provider, endpoint.Model
	call := modelCall{actor: t.actor, endpoint: endpoint, overseers: access.Narrow(t.overseers(), t.content()), last: t.ModelCalls >= settings.MaxSteps}
	if call.readers, err = t.streamReaders(ctx); err != nil {
		return modelCall{}, err
	}
	if other, ok := settings.WithFallback(); ok {
		if fallback, err := w.Profiles.Endpoint(ctx, t.tx, other); err == nil {
			call.fallback = &fallback
		}
	}
	return call, w.record(ctx, t, store.RunStep{
		RunID: t.ID, Number: t.steps(), Kind: modelStep, State: stepRunning, StartedAt: t.tx.Now(), Summary: thinking, Request: news, Recap: w.recapIfLong(),
	})
}

// complete turns to the fallback model once retries are spent, and stays with that.
func (w *worker) complete(ctx context.Context, call modelCall) (reply model.Reply, called model.Endpoint, err error) {
	if !w.fellBack || call.fallback == nil {
		reply, err = w.completeWithRetries(ctx, call, call.endpoint)
		if failure, refused := errors.AsType[*model.Error](err); !refused || !failure.Passing() || call.fallback == nil {
			return reply, call.endpoint, err
		}
	}
	spent := reply.Usage
	reply, err = w.completeWithRetries(ctx, call, *call.fallback)
	w.fellBack, reply.Usage = true, sum(spent, reply.Usage)
	return reply, *call.fallback, err
}

func (w *worker) completeWithRetries(ctx context.Context, call modelCall, endpoint model.Endpoint) (model.Reply, error) {
	client, err := w.Profiles.Connect(endpoint)
	if err != nil {
		return model.Reply{}, err
	}
	request := model.Request{System: w.system, Tools: w.specsOf(w.tools), Messages: w.upTo(*w.open)}
	var spent *model.Usage // A failed attempt can be billed too.
	for attempt := 0; ; attempt++ {
		reply, err := client.Complete(ctx, request, w.streamTo(call))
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
