package api

import (
	"context"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/agents/demo"
	"github.com/deskmate/deskmate/internal/agents/profile"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/journal"
)

type agentsQuery struct {
	Deactivated bool `query:"deactivated" doc:"List the deactivated agents instead of the others"`
	db.Paging
}

func (s *Server) agentRoutes() {
	s.agentWorkRoutes()
	read(s, operation("GET /agents", "List agents"), func(ctx context.Context, actor access.Actor, in *agentsQuery) (db.List[profile.Agent], error) {
		return s.Profiles.List(ctx, s.DB, actor, in.Deactivated, in.Paging)
	})
	write(s, creating("POST /agents", "Add an agent"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *body[profile.NewAgent]) (profile.Agent, error) {
		return s.Profiles.Create(ctx, tx, actor, in.Body)
	})
	read(s, operation("GET /agents/{id}", "Get an agent"), func(ctx context.Context, actor access.Actor, in *withID) (profile.Agent, error) {
		return s.Profiles.Get(ctx, s.DB, actor, in.ID)
	})
	write(s, operation("PATCH /agents/{id}", "Change an agent"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *change[profile.AgentChanges]) (profile.Agent, error) {
		return s.Profiles.Update(ctx, tx, actor, in.ID, in.Body)
	})
	read(s, operation("POST /agents/{id}/check", "Check an agent's key"), func(ctx context.Context, actor access.Actor, in *withID) (profile.CheckResult, error) {
		return s.Profiles.CheckAgent(ctx, s.DB, s.Journal, actor, in.ID)
	})
	signedIn(s, operation("GET /personas", "List personas"), func(context.Context, *caller, *none) (*body[db.List[profile.Persona]], error) {
		return reply(db.Whole(profile.Personas), nil)
	})
	write(s, creating("POST /sample", "Add the sample project"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, _ *none) (demo.Sample, error) {
		return demo.AddSample(ctx, tx, actor, s.Profiles)
	})
}
