package api

import (
	"context"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/platform/input"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/audit"
	"github.com/deskmate/deskmate/internal/workspace/people"
)

// A Verdict allows an action, or forbids it.
type Verdict struct {
	Allowed bool `json:"allowed"`
}

// AccountChanges holds what an instance administrator changes of an account.
type AccountChanges struct {
	InstanceAdmin bool `json:"instance_admin"`
}

// A ResetRequest asks for a password reset link by e-mail.
type ResetRequest struct {
	Email string `json:"email" maxLength:"254"`
}

type rightInput struct {
	Role   access.Role   `path:"role"`
	Action access.Action `path:"action"`
	Body   Verdict
}

func (s *Server) workspaceAdministrationRoutes() {
	read(s, operation("GET /rights", "List what each role may do"), func(ctx context.Context, actor access.Actor, _ *none) (db.List[access.Right], error) {
		return access.ListRights(ctx, s.DB, actor)
	})
	write(s, operation("PUT /rights/{role}/{action}", "Change what a role may do"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *rightInput) (Verdict, error) {
		return in.Body, access.SetRight(ctx, tx, actor, in.Role, in.Action, in.Body.Allowed)
	})
	read(s, operation("GET /audit-log", "List the audit log"), func(ctx context.Context, actor access.Actor, paging *db.Paging) (db.List[audit.AuditEntry], error) {
		return audit.List(ctx, s.DB, actor, *paging)
	})
	write(s, operation("POST /members/{id}/deactivate", "Deactivate a person"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *change[*people.Departure]) (people.Member, error) {
		return people.Deactivate(ctx, tx, actor, in.ID, input.Or(in.Body, people.Departure{}))
	})
	write(s, operation("POST /members/{id}/reactivate", "Reactivate a person"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *withID) (people.Member, error) {
		return people.Reactivate(ctx, tx, actor, in.ID)
	})
	newLink := transacted(s, func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *withID) (people.ResetLink, error) {
		return people.NewResetLink(ctx, tx, actor, in.ID)
	})
	inWorkspace(s, idempotent(creating("POST /members/{id}/reset-links", "Make a password reset link")), func(ctx context.Context, c *caller, in *withID) (*body[people.ResetLink], error) {
		out, err := newLink(ctx, c, in)
		return reply(out.Body.At(s.siteFor(c)), err)
	})
	public(s, operation("POST /password-resets/requests", "Ask for a password reset link"), func(_ context.Context, _ *caller, in *body[ResetRequest]) (*body[ResetRequest], error) {
		if s.ResetMailer == nil {
			return nil, fault.Conflict("", "This server sends no e-mail. Ask an administrator for a link.")
		}
		return reply(in.Body, s.ResetMailer.Ask(in.Body.Email))
	})
	public(s, operation("POST /password-resets", "Reset a password"), func(ctx context.Context, _ *caller, in *body[people.Reset]) (*sessionOutput, error) {
		return s.session(s.Accounts.ResetPassword(ctx, in.Body))
	})
}

func (s *Server) instanceAdministrationRoutes() {
	signedIn(s, operation("GET /workspaces", "List all workspaces"), func(ctx context.Context, c *caller, paging *db.Paging) (*body[db.List[people.WorkspaceSummary]], error) {
		return reply(people.ListWorkspaces(ctx, s.DB, c.account, *paging))
	})
	signedIn(s, idempotent(creating("POST /workspaces", "Create a workspace")), func(ctx context.Context, c *caller, in *body[people.NewWorkspace]) (*body[people.Workspace], error) {
		return reply(journal.Result(ctx, s.Journal, db.NewID(), func(ctx context.Context, tx *journal.Tx) (people.Workspace, error) {
			return once(ctx, s, tx, c, c.account.ID, in, func() (people.Workspace, error) { return people.CreateWorkspace(ctx, tx, c.account, in.Body) })
		}))
	})
	signedIn(s, operation("GET /accounts", "List all accounts"), func(ctx context.Context, c *caller, paging *db.Paging) (*body[db.List[people.AccountSummary]], error) {
		return reply(people.ListAccounts(ctx, s.DB, c.account, *paging))
	})
	signedIn(s, operation("PATCH /accounts/{id}", "Change an account"), func(ctx context.Context, c *caller, in *change[AccountChanges]) (*body[people.AccountSummary], error) {
		return reply(journal.Result(ctx, s.Journal, journal.Instance, func(ctx context.Context, tx *journal.Tx) (people.AccountSummary, error) {
			return people.SetInstanceAdmin(ctx, tx, c.account, in.ID, in.Body.InstanceAdmin)
		}))
	})
}
