// Package profile holds what makes a member an agent: its instructions, model,
// key and limits.
package profile

import (
	"context"
	"slices"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/agents/profile/store"
	"github.com/deskmate/deskmate/internal/outside/model"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/secret"
	"github.com/deskmate/deskmate/internal/workspace/people"
)

// Profiles reads and writes agents.
type Profiles struct {
	Secrets *secret.Box
	Connect model.Connector
	// InstanceKeys holds the instance's default key for each provider that has one.
	InstanceKeys map[string]string
	Tools        []ToolInfo
}

// An Agent is a member that a model works for.
type Agent struct {
	people.Member
	Kind          string     `json:"kind" enum:"teammate"`
	Instructions  string     `json:"instructions"`
	AccountableID string     `json:"accountable_id" doc:"The person who answers for the agent"`
	Status        string     `json:"status" enum:"idle,working,blocked,error,paused" doc:"Blocked is waiting for a person"`
	Paused        bool       `json:"paused" doc:"By itself; the status is also paused while all agents are"`
	Problem       *string    `json:"problem" doc:"Why the agent cannot run, and who can mend that"`
	Model         *ModelInfo `json:"model"`
	Limits        Limits     `json:"limits"`
	Fallback      Fallback   `json:"fallback"`
	Tools         []string   `json:"tools" doc:"Those on its list; its role may rule some out"`
	AskFirst      []string   `json:"ask_first" doc:"Tools whose changes wait for the requester's approval"`
}

// ModelInfo says which model an agent uses. It never holds the key.
type ModelInfo struct {
	_         struct{}  `nullable:"true"`
	Provider  string    `json:"provider"`
	Name      string    `json:"name"`
	BaseURL   string    `json:"base_url" doc:"Shown to those who manage agents"`
	KeySource KeySource `json:"key_source" enum:"agent,workspace,instance,none"`
	KeyLast4  string    `json:"key_last4" doc:"Shown to those who manage agents"`
	Scripted  bool      `json:"scripted" doc:"True for the offline demo, which is not a language model"`
}

// Limits bound an agent's runs.
type Limits struct {
	MaxSteps       int64 `json:"max_steps" doc:"Model calls in one run"`
	ConcurrentRuns int64 `json:"concurrent_runs"`
}

// List returns the workspace's active agents, or else its deactivated ones, by handle.
func (p *Profiles) List(ctx context.Context, q db.Querier, actor access.Actor, deactivated bool, paging db.Paging) (db.List[Agent], error) {
	members, err := people.Members(ctx, q, actor)
	if err != nil {
		return db.List[Agent]{}, err
	}
	members = slices.DeleteFunc(members, func(member people.Member) bool { return !member.IsAgent || member.Deactivated != deactivated })
	page := db.PageOfSorted(paging, members, func(member people.Member) string { return member.Handle })
	return db.MapPage(page, func(member people.Member) (Agent, error) { return p.show(ctx, q, actor, member) })
}

// Get returns one agent.
func (p *Profiles) Get(ctx context.Context, q db.Querier, actor access.Actor, id string) (Agent, error) {
	member, err := people.GetMember(ctx, q, actor, id)
	if err != nil {
		return Agent{}, err
	}
	return p.show(ctx, q, actor, member)
}

func (p *Profiles) show(ctx context.Context, q db.Querier, actor access.Actor, member people.Member) (Agent, error) {
	settings, err := Load(ctx, q, actor.WorkspaceID, member.ID)
	if err != nil {
		return Agent{}, err
	}
	key, err := p.keyOf(ctx, q, settings)
	if err != nil {
		return Agent{}, err
	}
	paused, err := settings.IsPaused(ctx, q)
	if err != nil {
		return Agent{}, err
	}
	agent := Agent{
		Member: member, Kind: settings.Kind, Instructions: settings.Instructions, AccountableID: settings.AccountableID,
		Status: settings.status(paused), Paused: settings.Paused, Problem: db.Null(settings.problem(key, actor.Can(access.ManageAgents))),
		Limits:   Limits{MaxSteps: settings.MaxSteps, ConcurrentRuns: settings.ConcurrentRuns},
		Fallback: Fallback{Provider: settings.FallbackProvider, Name: settings.FallbackModel},
		Tools:    p.toolNames(func(tool ToolInfo) bool { return settings.MayUse(tool.Name) }),
		AskFirst: p.toolNames(func(tool ToolInfo) bool { return settings.AsksBefore(tool.Name) }),
	}
	if settings.Provider != "" {
		agent.Model = &ModelInfo{Provider: settings.Provider, Name: settings.Model, KeySource: key.source, Scripted: settings.Provider == ScriptedProvider}
		if actor.Can(access.ManageAgents) {
			agent.Model.BaseURL, agent.Model.KeyLast4 = settings.BaseUrl, key.last4
		}
	}
	return agent, nil
}

// Settings are an agent's stored values, for the code that runs it.
type Settings store.Agent

// Load returns an agent's settings, or a not-found fault. It checks no right.
func Load(ctx context.Context, q db.Querier, workspaceID, id string) (Settings, error) {
	row, err := store.New(q).Agent(ctx, store.AgentParams{WorkspaceID: workspaceID, ID: id})
	return Settings(row), db.Missing(err, "That agent")
}
