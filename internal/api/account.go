package api

import (
	"context"

	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/people"
)

// A NewAPIToken names a token.
type NewAPIToken struct {
	Name string `json:"name"`
}

func (s *Server) accountRoutes() {
	signedIn(s, operation("GET /account", "Get your account"), func(_ context.Context, c *caller, _ *none) (*body[people.Account], error) {
		return reply(c.account, nil)
	})
	signedIn(s, operation("PUT /account/password", "Change your password"), func(ctx context.Context, c *caller, in *body[people.PasswordChange]) (*none, error) {
		return nil, s.Accounts.ChangePassword(ctx, c.token(), in.Body, c.address())
	})
	signedIn(s, operation("GET /account/tokens", "List your API tokens"), func(ctx context.Context, c *caller, paging *db.Paging) (*body[db.List[people.APIToken]], error) {
		return reply(people.ListAPITokens(ctx, s.DB, c.account, *paging))
	})
	signedIn(s, idempotent(creating("POST /account/tokens", "Make an API token")), func(ctx context.Context, c *caller, in *body[NewAPIToken]) (*body[people.APIToken], error) {
		return reply(journal.Result(ctx, s.Journal, journal.Instance, func(ctx context.Context, tx *journal.Tx) (people.APIToken, error) {
			return once(ctx, s, tx, c, c.account.ID, in, func() (people.APIToken, error) {
				return people.CreateAPIToken(ctx, tx, c.account, in.Body.Name)
			})
		}))
	})
	signedIn(s, operation("DELETE /account/tokens/{id}", "Revoke an API token"), func(ctx context.Context, c *caller, in *withID) (*none, error) {
		return nil, s.Journal.Write(ctx, journal.Instance, func(ctx context.Context, tx *journal.Tx) error {
			return people.RevokeAPIToken(ctx, tx, c.account, in.ID)
		})
	})
}
