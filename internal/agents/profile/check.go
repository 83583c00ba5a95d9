package profile

import (
	"context"
	"errors"
	"time"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/outside/model"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/platform/journal"
)

const (
	// checkTimeout allows for a local server that has to load its model.
	checkTimeout = 5 * time.Minute
	listTimeout  = 15 * time.Second
	// checkOutput is the least that every provider accepts.
	checkOutput = 16
)

var errSilent = &model.Error{Kind: model.Unavailable, Message: "The provider did not answer in time."}

// A Trial is a model to try before it is saved.
type Trial struct {
	ModelChoice
	AgentID string `json:"agent_id,omitempty" doc:"An agent whose settings and key fill in what is left out"`
}

// A CheckResult says whether a real call worked.
type CheckResult struct {
	OK      bool   `json:"ok"`
	Message string `json:"message"`
}

// Check makes one small call, since a list of models does not show that an
// account has credit. It needs the right to manage agents.
func (p *Profiles) Check(ctx context.Context, q db.Querier, actor access.Actor, trial Trial) (CheckResult, error) {
	result, _, err := p.check(ctx, q, actor, trial)
	return result, err
}

// CheckAgent checks an agent as it is saved, and lets its waiting work go on if
// the call works.
func (p *Profiles) CheckAgent(ctx context.Context, q db.Querier, j *journal.Journal, actor access.Actor, id string) (CheckResult, error) {
	result, endpoint, err := p.check(ctx, q, actor, Trial{AgentID: id})
	if err != nil || !result.OK {
		return result, err
	}
	return result, j.Write(ctx, actor.WorkspaceID, func(ctx context.Context, tx *journal.Tx) error {
		return p.NoteOutcome(ctx, tx, id, endpoint, "")
	})
}

// ListModels asks a provider which models it has. It needs the right to manage agents.
func (p *Profiles) ListModels(ctx context.Context, q db.Querier, actor access.Actor, trial Trial) ([]string, error) {
	var names []string
	_, err := p.try(ctx, q, actor, trial, listTimeout, func(ctx context.Context, client model.Client, _ model.Endpoint) (err error) {
		names, err = client.Models(ctx)
		return err
	})
	if failure, ok := errors.AsType[*model.Error](err); ok {
		return nil, fault.Invalid("", "%s", failure.Message)
	}
	return names, err
}

func (p *Profiles) check(ctx context.Context, q db.Querier, actor access.Actor, trial Trial) (CheckResult, model.Endpoint, error) {
	endpoint, err := p.try(ctx, q, actor, trial, checkTimeout, func(ctx context.Context, client model.Client, endpoint model.Endpoint) error {
		if endpoint.Model == "" {
			return errNoModelName
		}
		_, err := client.Complete(ctx, model.Request{Messages: []model.Message{{User: "Reply with OK."}}, MaxOutput: checkOutput}, nil)
		return err
	})
	if failure, ok := errors.AsType[*model.Error](err); ok {
		return CheckResult{Message: failure.Message}, endpoint, nil
	}
	return CheckResult{OK: err == nil, Message: endpoint.Model + " answered."}, endpoint, err
}

func (p *Profiles) try(ctx context.Context, q db.Querier, actor access.Actor, trial Trial, timeout time.Duration,
	call func(context.Context, model.Client, model.Endpoint) error,
) (model.Endpoint, error) {
	endpoint, err := p.trialEndpoint(ctx, q, actor, trial)
	if err != nil {
		return endpoint, err
	}
	client, err := p.Connect(endpoint)
	if err != nil {
		return endpoint, err
	}
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	if err = call(ctx, client, endpoint); errors.Is(err, context.DeadlineExceeded) {
		err = errSilent
	}
	return endpoint, err
}

func (p *Profiles) trialEndpoint(ctx context.Context, q db.Querier, actor access.Actor, trial Trial) (model.Endpoint, error) {
	s, err := Settings{WorkspaceID: actor.WorkspaceID}, actor.Require(access.ManageAgents)
	if err == nil && trial.AgentID != "" {
		s, err = Load(ctx, q, actor.WorkspaceID, trial.AgentID)
	}
	if err == nil && trial.ModelChoice != (ModelChoice{}) {
		s, err = p.choose(actor, s, trial.ModelChoice)
	}
	if err != nil {
		return model.Endpoint{}, err
	}
	return p.Endpoint(ctx, q, s)
}
