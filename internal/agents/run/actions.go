package run

import (
	"cmp"
	"context"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
)

// RunActions lists the changes that a run made.
type RunActions struct {
	RunID   string   `json:"run_id"`
	Actions []Action `json:"actions"`
}

// An Action is one change.
type Action struct {
	Summary string `json:"summary"`
	Path    string `json:"path" doc:"Opens it in the web app, below /w/{slug}/"`
}

// ListActions returns the actions of those of some runs whose place and sources the
// actor can see.
func ListActions(ctx context.Context, q db.Querier, actor access.Actor, runIDs []string) (db.List[RunActions], error) {
	query := new(db.Builder).Add(`SELECT r.id, r.requester_id, r.place_scope, r.sources, s.summary, s.path
		FROM runs r JOIN run_steps s ON s.run_id = r.id WHERE s.path <> '' AND r.workspace_id = ? AND r.id`, actor.WorkspaceID)
	var all []RunActions
	var r record
	var action Action
	targets := []any{&r.ID, &r.RequesterID, &r.PlaceScope, &r.Sources, &action.Summary, &action.Path}
	err := query.In(runIDs).Add("ORDER BY r.id, s.number").Each(ctx, q, targets, func() {
		if !actor.Sees(access.Narrow(cmp.Or(r.PlaceScope, access.MemberScope(r.RequesterID)), r.Sources)) {
			return
		}
		if len(all) == 0 || all[len(all)-1].RunID != r.ID {
			all = append(all, RunActions{RunID: r.ID})
		}
		all[len(all)-1].Actions = append(all[len(all)-1].Actions, action)
	})
	return db.Whole(all), err
}
