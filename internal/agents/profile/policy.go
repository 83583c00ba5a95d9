package profile

import (
	"cmp"
	"context"
	"strings"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/agents/profile/store"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/platform/input"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/board"
)

const maxGuidance = 20_000

// A Policy holds for all of a workspace's agents.
type Policy struct {
	Paused   bool   `json:"paused" doc:"No agent runs; work waits"`
	ReadPHI  bool   `json:"read_phi" doc:"Agents may read pages marked as holding protected health information"`
	Guidance string `json:"guidance" doc:"Given to every agent in every run"`
}

// PolicyChanges holds the fields to change.
type PolicyChanges struct {
	Paused   *bool   `json:"paused,omitempty"`
	ReadPHI  *bool   `json:"read_phi,omitempty"`
	Guidance *string `json:"guidance,omitempty"`
}

// Guidance is given to every agent that works in a project.
type Guidance struct {
	Text string `json:"text"`
}

// GetPolicy returns the workspace's policy to anyone but a guest.
func GetPolicy(ctx context.Context, q db.Querier, actor access.Actor) (Policy, error) {
	if !actor.Sees(access.TeamScope) {
		return Policy{}, fault.NotFound("That setting")
	}
	return LoadPolicy(ctx, q, actor.WorkspaceID)
}

// LoadPolicy checks no right.
func LoadPolicy(ctx context.Context, q db.Querier, workspaceID string) (Policy, error) {
	row, err := store.New(q).Policy(ctx, workspaceID)
	if db.NoRows(err) {
		return Policy{}, nil
	}
	return Policy{Paused: row.Paused, ReadPHI: row.ReadPhi, Guidance: row.Guidance}, err
}

// UpdatePolicy needs the right to manage agents.
func UpdatePolicy(ctx context.Context, tx *journal.Tx, actor access.Actor, changes PolicyChanges) (Policy, error) {
	before, err := LoadPolicy(ctx, tx, tx.WorkspaceID)
	var form input.Form
	policy := Policy{
		Paused: input.Or(changes.Paused, before.Paused), ReadPHI: input.Or(changes.ReadPHI, before.ReadPHI),
		Guidance: form.OptionalText("guidance", input.Or(changes.Guidance, before.Guidance), maxGuidance),
	}
	if err := cmp.Or(err, actor.Require(access.ManageAgents), form.Err()); err != nil || policy == before {
		return policy, err
	}
	err = store.New(tx).SavePolicy(ctx, store.SavePolicyParams{WorkspaceID: tx.WorkspaceID, Paused: policy.Paused, ReadPhi: policy.ReadPHI, Guidance: policy.Guidance})
	if err != nil {
		return Policy{}, err
	}
	return policy, tx.Append(ctx, journal.Change{
		Type: "agent_policy.updated", SubjectID: tx.WorkspaceID, Scope: access.TeamScope, By: actor.Author(), Thing: policy,
		Detail: Reconfigured{}, Audit: policy.changesSince(before),
	})
}

func (p Policy) changesSince(before Policy) string {
	var deeds []string
	if p.Paused != before.Paused {
		deeds = append(deeds, map[bool]string{true: "paused all agents", false: "resumed all agents"}[p.Paused])
	}
	if p.ReadPHI != before.ReadPHI {
		deeds = append(deeds, map[bool]string{true: "let agents read health information", false: "kept health information from agents"}[p.ReadPHI])
	}
	if p.Guidance != before.Guidance {
		deeds = append(deeds, "changed the guidance for all agents")
	}
	return strings.Join(deeds, ", and ")
}

// GetGuidance returns the guidance of a project that the actor sees.
func GetGuidance(ctx context.Context, q db.Querier, actor access.Actor, projectKey string) (Guidance, error) {
	project, err := board.GetProject(ctx, q, actor, projectKey)
	if err != nil {
		return Guidance{}, err
	}
	text, err := store.New(q).Guidance(ctx, project.ID)
	return Guidance{Text: text}, err
}

// SetGuidance needs the right to change a project's settings.
func SetGuidance(ctx context.Context, tx *journal.Tx, actor access.Actor, projectKey string, wanted Guidance) (Guidance, error) {
	project, err := board.GetProject(ctx, tx, actor, projectKey)
	var form input.Form
	guidance := Guidance{Text: form.OptionalText("text", wanted.Text, maxGuidance)}
	if err := cmp.Or(err, actor.Require(access.ManageProjects), form.Err()); err != nil {
		return Guidance{}, err
	}
	if err := store.New(tx).SaveGuidance(ctx, store.SaveGuidanceParams{ProjectID: project.ID, Guidance: guidance.Text}); err != nil {
		return Guidance{}, err
	}
	return guidance, tx.Append(ctx, journal.Change{
		Type: "guidance.updated", SubjectID: project.ID, Scope: access.ProjectScope(project.ID), By: actor.Author(),
		Thing: map[string]string{"project_key": project.Key}, Audit: "changed the guidance for agents in " + project.Key,
	})
}
