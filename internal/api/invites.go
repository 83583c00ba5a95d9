package api

import (
	"context"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/people"
)

func (s *Server) inviteRoutes() {
	read(s, operation("GET /invites", "List invitations"), func(ctx context.Context, actor access.Actor, paging *db.Paging) (db.List[people.Invite], error) {
		return people.ListInvites(ctx, s.DB, actor, s.Clock.Now(), *paging)
	})
	create := transacted(s, func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *body[people.NewInvite]) (people.Invite, error) {
		return people.CreateInvite(ctx, tx, actor, in.Body)
	})
	inWorkspace(s, idempotent(creating("POST /invites", "Invite a person")), func(ctx context.Context, c *caller, in *body[people.NewInvite]) (*body[people.Invite], error) {
		out, err := create(ctx, c, in)
		// After the #, a token stays out of proxies' logs.
		out.Body.URL = s.siteFor(c) + "/invite#token=" + out.Body.Token
		return out, err
	})
	write(s, operation("DELETE /invites/{id}", "Withdraw an invitation"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *withID) (people.Invite, error) {
		return people.WithdrawInvite(ctx, tx, actor, in.ID)
	})
	public(s, operation("POST /invites/preview", "Preview an invitation"), func(ctx context.Context, _ *caller, in *body[Proof]) (*body[people.InvitePreview], error) {
		return reply(s.Accounts.PreviewInvite(ctx, in.Body.Token))
	})
	public(s, creating("POST /invites/accept", "Accept an invitation"), func(ctx context.Context, c *caller, in *body[people.Acceptance]) (*sessionOutput, error) {
		return s.session(s.Accounts.AcceptInvite(ctx, in.Body, c.address()))
	})
}
