package api

import (
	"context"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/agents/profile"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/journal"
)

// A NewKey is a provider's API key.
type NewKey struct {
	APIKey string `json:"api_key"`
}

type providerInput struct {
	Provider string `path:"provider"`
}

type providerKeyInput struct {
	Provider string `path:"provider"`
	Body     NewKey
}

func (s *Server) providerRoutes() {
	signedIn(s, operation("GET /providers", "List providers"), func(context.Context, *caller, *none) (*body[db.List[profile.ProviderOffer]], error) {
		return reply(db.Whole(s.Profiles.Providers()), nil)
	})
	read(s, operation("POST /model-checks", "Check a key"), func(ctx context.Context, actor access.Actor, in *body[profile.Trial]) (profile.CheckResult, error) {
		return s.Profiles.Check(ctx, s.DB, actor, in.Body)
	})
	read(s, operation("POST /model-lists", "List a provider's models"), func(ctx context.Context, actor access.Actor, in *body[profile.Trial]) (db.List[string], error) {
		names, err := s.Profiles.ListModels(ctx, s.DB, actor, in.Body)
		return db.Whole(names), err
	})
	read(s, operation("GET /provider-keys", "List shared keys"), func(ctx context.Context, actor access.Actor, _ *none) (db.List[profile.SharedKey], error) {
		return s.Profiles.SharedKeys(ctx, s.DB, actor)
	})
	write(s, operation("PUT /provider-keys/{provider}", "Set a workspace key"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *providerKeyInput) (profile.SharedKey, error) {
		return s.Profiles.SetWorkspaceKey(ctx, tx, actor, in.Provider, &in.Body.APIKey)
	})
	write(s, operation("DELETE /provider-keys/{provider}", "Remove a workspace key"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *providerInput) (profile.SharedKey, error) {
		return s.Profiles.SetWorkspaceKey(ctx, tx, actor, in.Provider, nil)
	})
}
