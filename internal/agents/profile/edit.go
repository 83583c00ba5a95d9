package profile

import (
	"cmp"
	"context"
	"strings"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/agents/profile/store"
	"github.com/deskmate/deskmate/internal/platform/input"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/board"
	"github.com/deskmate/deskmate/internal/workspace/people"
)

const (
	kindTeammate = "teammate"

	defaultMaxSteps       = 50
	mostSteps             = 1000
	defaultConcurrentRuns = 6
	mostConcurrentRuns    = 1000
	maxInstructions       = 50_000
)

// A NewAgent holds an agent's first values.
type NewAgent struct {
	Kind        string      `json:"kind,omitempty" enum:"teammate"`
	Name        string      `json:"name"`
	Handle      string      `json:"handle"`
	Title       string      `json:"title,omitempty"`
	Role        access.Role `json:"role,omitempty" enum:"manager,member,commenter,reader" doc:"Member if left out"`
	ProjectKeys []string    `json:"project_keys,omitempty" maxItems:"200" doc:"Projects to put the agent in"`
	SettingChanges
}

// AgentChanges holds the fields to change.
type AgentChanges struct {
	Name        *string      `json:"name,omitempty"`
	Handle      *string      `json:"handle,omitempty"`
	Title       *string      `json:"title,omitempty"`
	Role        *access.Role `json:"role,omitempty" enum:"manager,member,commenter,reader"`
	Deactivated *bool        `json:"deactivated,omitempty" doc:"Ends its runs and takes it off the list. It keeps its settings and all that it wrote"`
	SettingChanges
}

// SettingChanges holds the fields that agents have and people do not.
type SettingChanges struct {
	Instructions  *string       `json:"instructions,omitempty"`
	AccountableID *string       `json:"accountable_id,omitempty" doc:"At first, whoever adds the agent"`
	Model         *ModelChoice  `json:"model,omitempty"`
	Limits        *LimitChanges `json:"limits,omitempty"`
	Fallback      *Fallback     `json:"fallback,omitempty"`
	Paused        *bool         `json:"paused,omitempty" doc:"Nothing runs; work waits"`
	Tools         *[]string     `json:"tools,omitempty" maxItems:"200" doc:"The tools that it may use; all at first"`
	AskFirst      *[]string     `json:"ask_first,omitempty" maxItems:"200" doc:"Tools whose changes wait for the requester's approval"`
}

// LimitChanges holds the limits to change.
type LimitChanges struct {
	MaxSteps       *int64 `json:"max_steps,omitempty" doc:"Model calls in one run; 50 at first"`
	ConcurrentRuns *int64 `json:"concurrent_runs,omitempty" doc:"6 at first"`
}

// Create adds an agent. It needs the right to manage agents.
func (p *Profiles) Create(ctx context.Context, tx *journal.Tx, actor access.Actor, wanted NewAgent) (Agent, error) {
	member, err := people.AddAgent(ctx, tx, actor, people.Member{
		Name: wanted.Name, Handle: wanted.Handle, Title: wanted.Title, Role: cmp.Or(wanted.Role, access.Member),
	})
	if err != nil {
		return Agent{}, err
	}
	settings := Settings{
		ID: member.ID, WorkspaceID: tx.WorkspaceID, Kind: kindTeammate, AccountableID: actor.Self.ID,
		MaxSteps: defaultMaxSteps, ConcurrentRuns: defaultConcurrentRuns, Workload: Idle, Tools: everyTool,
	}
	if err := p.change(ctx, tx, actor, settings, wanted.SettingChanges); err != nil {
		return Agent{}, err
	}
	for _, key := range wanted.ProjectKeys {
		if _, err := board.SetMembership(ctx, tx, actor, key, member.ID, true); err != nil {
			return Agent{}, err
		}
	}
	return p.show(ctx, tx, actor, member)
}

// Update changes an agent. It needs the right to manage agents.
func (p *Profiles) Update(ctx context.Context, tx *journal.Tx, actor access.Actor, id string, changes AgentChanges) (Agent, error) {
	settings, err := Load(ctx, tx, tx.WorkspaceID, id)
	if err != nil {
		return Agent{}, err
	}
	if changes.Deactivated != nil {
		if err := people.SetAgentActive(ctx, tx, actor, id, !*changes.Deactivated); err != nil {
			return Agent{}, err
		}
	}
	member, err := people.UpdateMember(ctx, tx, actor, id, people.MemberChanges{
		Name: changes.Name, Handle: changes.Handle, Title: changes.Title, Role: changes.Role,
	})
	if err != nil {
		return Agent{}, err
	}
	if err := p.change(ctx, tx, actor, settings, changes.SettingChanges); err != nil {
		return Agent{}, err
	}
	return p.show(ctx, tx, actor, member)
}

func (p *Profiles) change(ctx context.Context, tx *journal.Tx, actor access.Actor, s Settings, changes SettingChanges) (err error) {
	before := s
	var form input.Form
	limits := input.Or(changes.Limits, LimitChanges{})
	s.Instructions = form.OptionalText("instructions", input.Or(changes.Instructions, s.Instructions), maxInstructions)
	s.MaxSteps, s.ConcurrentRuns = input.Or(limits.MaxSteps, s.MaxSteps), input.Or(limits.ConcurrentRuns, s.ConcurrentRuns)
	form.Require(s.MaxSteps >= 1 && s.MaxSteps <= mostSteps, "limits.max_steps", "The step cap (max_steps) must be from 1 to %d.", mostSteps)
	form.Require(s.ConcurrentRuns >= 1 && s.ConcurrentRuns <= mostConcurrentRuns, "limits.concurrent_runs",
		"Runs at once (concurrent_runs) must be from 1 to %d.", mostConcurrentRuns)
	s.Paused = input.Or(changes.Paused, s.Paused)
	p.chooseTools(&form, &s, changes)
	if form.Err() != nil {
		return form.Err()
	}
	if changes.AccountableID != nil && *changes.AccountableID != s.AccountableID {
		s.AccountableID = *changes.AccountableID
		if err := checkAccountable(ctx, tx, s); err != nil {
			return err
		}
	}
	if changes.Model != nil {
		if s, err = p.choose(actor, s, *changes.Model); err != nil {
			return err
		}
		if s.Model == "" {
			return errNoModelName
		}
	}
	if changes.Fallback != nil {
		if err := p.chooseFallback(ctx, tx, &s, *changes.Fallback); err != nil {
			return err
		}
	}
	return s.save(ctx, tx, actor.Author(), before)
}

// Reconfigured is the Detail of a change to an agent's settings or, without an id, to all agents'.
type Reconfigured struct{ AgentID string }

// save writes the settings. The audit log gets what a person changed since before.
func (s Settings) save(ctx context.Context, tx *journal.Tx, by journal.Author, before Settings) error {
	if err := store.New(tx).SaveAgent(ctx, store.SaveAgentParams(s)); err != nil {
		return err
	}
	change := updated(s.ID)
	change.By, change.Detail = by, Reconfigured{AgentID: s.ID}
	if fields := s.changedSince(before); len(fields) > 0 {
		agent, err := access.LoadStanding(ctx, tx, s.WorkspaceID, s.ID)
		if err != nil {
			return err
		}
		change.Audit = "set the " + strings.Join(fields, ", ") + " of @" + agent.Handle
	}
	return tx.Append(ctx, change)
}

func (s Settings) changedSince(before Settings) (fields []string) {
	note := func(field string, changed bool) {
		if changed {
			fields = append(fields, field)
		}
	}
	note("instructions", s.Instructions != before.Instructions)
	note("accountable person", s.AccountableID != before.AccountableID)
	note("model", s.Provider != before.Provider || s.Model != before.Model)
	note("address", s.BaseUrl != before.BaseUrl)
	note("key", s.SealedKey != before.SealedKey)
	note("limits", s.MaxSteps != before.MaxSteps || s.ConcurrentRuns != before.ConcurrentRuns)
	note("fallback model", s.FallbackProvider != before.FallbackProvider || s.FallbackModel != before.FallbackModel)
	note("tools", s.Tools != before.Tools || s.AskFirst != before.AskFirst)
	note("pause switch", s.Paused != before.Paused)
	return fields
}

// updated names only the agent, since what a viewer may read of it varies.
func updated(id string) journal.Change {
	return journal.Change{Type: "agent.updated", SubjectID: id, Scope: access.TeamScope, Thing: map[string]string{"id": id}}
}
