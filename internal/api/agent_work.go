package api

import (
	"context"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/agents/notes"
	"github.com/deskmate/deskmate/internal/agents/profile"
	"github.com/deskmate/deskmate/internal/agents/run"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/journal"
)

type agentPart struct {
	AgentID string `path:"id"`
	ID      string `path:"part_id"`
}

type noteChange struct {
	AgentID string `path:"id"`
	ID      string `path:"part_id"`
	Body    notes.NoteChanges
}

// agentWorkRoutes binds what agents work with: guidance, tools, notes and follow-ups.
func (s *Server) agentWorkRoutes() {
	read(s, operation("GET /agent-policy", "Get the settings for all agents"), func(ctx context.Context, actor access.Actor, _ *none) (profile.Policy, error) {
		return profile.GetPolicy(ctx, s.DB, actor)
	})
	write(s, operation("PATCH /agent-policy", "Change the settings for all agents"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *body[profile.PolicyChanges]) (profile.Policy, error) {
		return profile.UpdatePolicy(ctx, tx, actor, in.Body)
	})
	read(s, operation("GET /projects/{key}/guidance", "Get a project's guidance for agents"), func(ctx context.Context, actor access.Actor, in *projectInput) (profile.Guidance, error) {
		return profile.GetGuidance(ctx, s.DB, actor, in.Key)
	})
	write(s, operation("PUT /projects/{key}/guidance", "Set a project's guidance for agents"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *projectBody[profile.Guidance]) (profile.Guidance, error) {
		return profile.SetGuidance(ctx, tx, actor, in.Key, in.Body)
	})
	signedIn(s, operation("GET /tools", "List agents' tools"), func(context.Context, *caller, *none) (*body[db.List[profile.ToolInfo]], error) {
		return reply(db.Whole(s.Profiles.Tools), nil)
	})
	read(s, operation("GET /agents/{id}/notes", "List an agent's notes"), func(ctx context.Context, actor access.Actor, in *withID) (db.List[notes.Note], error) {
		kept, err := notes.List(ctx, s.DB, actor, in.ID)
		return db.Whole(kept), err
	})
	write(s, operation("PATCH /agents/{id}/notes/{part_id}", "Edit an agent's note"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *noteChange) (notes.Note, error) {
		return notes.Edit(ctx, tx, actor, in.AgentID, in.ID, in.Body.Body)
	})
	write(s, operation("DELETE /agents/{id}/notes/{part_id}", "Delete an agent's note"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *agentPart) (notes.Note, error) {
		return notes.Delete(ctx, tx, actor, in.AgentID, in.ID)
	})
	read(s, operation("GET /agents/{id}/follow-ups", "List an agent's follow-ups"), func(ctx context.Context, actor access.Actor, in *withID) (db.List[run.FollowUp], error) {
		pending, err := run.ListFollowUps(ctx, s.DB, actor, in.ID)
		return db.Whole(pending), err
	})
	write(s, operation("DELETE /agents/{id}/follow-ups/{part_id}", "Cancel a follow-up"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *agentPart) (run.FollowUp, error) {
		return run.CancelFollowUp(ctx, tx, actor, in.AgentID, in.ID)
	})
}
