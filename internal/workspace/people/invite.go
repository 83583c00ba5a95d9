package people

import (
	"context"
	"time"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/platform/input"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/platform/secret"
	"github.com/deskmate/deskmate/internal/workspace/people/store"
)

const inviteLife = 7 * 24 * time.Hour

var errInviteGone = &fault.Error{
	Kind: fault.KindNotFound, Message: "This invitation has been used or withdrawn, or has expired. Ask for a new one.",
}

// A NewInvite says whom to invite, and as what.
type NewInvite struct {
	Email string      `json:"email"`
	Role  access.Role `json:"role" enum:"owner,administrator,manager,member,commenter,reader,guest"`
}

// An Invite lets one person join, once.
type Invite struct {
	ID string `json:"id"`
	NewInvite
	ExpiresAt time.Time `json:"expires_at"`
	Token     string    `json:"token,omitempty" doc:"Shown once, when it is made"`
	URL       string    `json:"url,omitempty" doc:"The link to send; shown once"`
}

// An InvitePreview is what the holder of an invitation is told before joining.
type InvitePreview struct {
	NewInvite
	WorkspaceName string `json:"workspace_name"`
	HasAccount    bool   `json:"has_account" doc:"If true, accepting takes that account's password"`
}

// An Acceptance takes up an invitation.
type Acceptance struct {
	Token string `json:"token"`
	Newcomer
}

// CreateInvite invites a person, in place of any earlier invitation to them. It
// needs the right to give that role.
func CreateInvite(ctx context.Context, tx *journal.Tx, actor access.Actor, wanted NewInvite) (Invite, error) {
	if err := actor.RequireRoleChange("", wanted.Role); err != nil {
		return Invite{}, err
	}
	var form input.Form
	token := secret.NewToken()
	row := store.Invite{
		ID: db.NewID(), WorkspaceID: tx.WorkspaceID, TokenHash: secret.Hash(token), InvitedByID: actor.Self.ID,
		Email: checkedEmail(&form, wanted.Email), Role: string(input.OneOf(&form, "role", wanted.Role, access.Roles)),
		ExpiresAt: tx.Now() + inviteLife.Milliseconds(),
	}
	if form.Err() != nil {
		return Invite{}, form.Err()
	}
	joined, err := store.New(tx).IsMemberByEmail(ctx, store.IsMemberByEmailParams{WorkspaceID: tx.WorkspaceID, Email: row.Email})
	if err != nil {
		return Invite{}, err
	}
	if joined {
		return Invite{}, fault.Conflict("email", "%s is already a member.", row.Email)
	}
	if err := store.New(tx).ReplaceInvite(ctx, store.ReplaceInviteParams(row)); err != nil {
		return Invite{}, err
	}
	invite := inviteFrom(row)
	invite.Token = token
	return invite, recordInvite(ctx, tx, actor, "invite.created", "invited", row)
}

// ListInvites returns the open invitations to those who manage people.
func ListInvites(ctx context.Context, q db.Querier, actor access.Actor, now time.Time, paging db.Paging) (db.List[Invite], error) {
	if err := actor.Require(access.ManagePeople); err != nil {
		return db.List[Invite]{}, err
	}
	rows, err := store.New(q).OpenInvites(ctx, store.OpenInvitesParams{WorkspaceID: actor.WorkspaceID, Now: now.UnixMilli()})
	return db.PageOfSorted(paging, db.Map(rows, inviteFrom), func(invite Invite) string { return invite.ID }), err
}

// WithdrawInvite ends an invitation. It needs the right to manage people.
func WithdrawInvite(ctx context.Context, tx *journal.Tx, actor access.Actor, id string) (Invite, error) {
	if err := actor.Require(access.ManagePeople); err != nil {
		return Invite{}, err
	}
	row, err := store.New(tx).DeleteInvite(ctx, store.DeleteInviteParams{WorkspaceID: tx.WorkspaceID, ID: id})
	if err != nil {
		return Invite{}, db.Missing(err, "That invitation")
	}
	return inviteFrom(row), recordInvite(ctx, tx, actor, "invite.deleted", "withdrew the invitation of", row)
}

// PreviewInvite tells the holder of a token what it invites them to.
func (a *Accounts) PreviewInvite(ctx context.Context, token string) (InvitePreview, error) {
	invite, err := findInvite(ctx, a.db, token, a.now())
	if err != nil {
		return InvitePreview{}, err
	}
	account, err := store.New(a.db).AccountByEmail(ctx, invite.Email)
	if err != nil && !db.NoRows(err) {
		return InvitePreview{}, err
	}
	workspace, err := store.New(a.db).Workspace(ctx, invite.WorkspaceID)
	return InvitePreview{NewInvite: inviteFrom(invite).NewInvite, WorkspaceName: workspace.Name, HasAccount: account.ID != ""}, err
}

// AcceptInvite makes the holder of a token a member, and signs them in.
func (a *Accounts) AcceptInvite(ctx context.Context, acceptance Acceptance, remoteAddress string) (Session, error) {
	invite, err := findInvite(ctx, a.db, acceptance.Token, a.now())
	if err != nil {
		return Session{}, err
	}
	account, err := a.accountToAdmit(ctx, invite.Email, acceptance.Password, remoteAddress)
	if err != nil {
		return Session{}, err
	}
	return journal.Result(ctx, a.journal, invite.WorkspaceID, func(ctx context.Context, tx *journal.Tx) (Session, error) {
		invite, err := findInvite(ctx, tx, acceptance.Token, tx.Now())
		if err != nil {
			return Session{}, err
		}
		if _, err := store.New(tx).DeleteInvite(ctx, store.DeleteInviteParams{WorkspaceID: tx.WorkspaceID, ID: invite.ID}); err != nil {
			return Session{}, err
		}
		return admit(ctx, tx, account, acceptance.Newcomer, access.Role(invite.Role))
	})
}

// accountToAdmit returns a new account, or the existing one if the password is its
// own: whoever made the invitation holds its token too.
func (a *Accounts) accountToAdmit(ctx context.Context, email, password, remoteAddress string) (store.InsertAccountParams, error) {
	existing, err := store.New(a.db).AccountByEmail(ctx, email)
	if db.NoRows(err) {
		hash, err := hashPassword("password", password)
		return store.InsertAccountParams{Email: email, PasswordHash: hash}, err
	}
	right := false
	if err == nil {
		right, err = a.tryPassword(existing, password, remoteAddress)
	}
	if err == nil && !right {
		err = fault.Invalid("password", "%s already has an account, and that is not its password.", email)
	}
	return store.InsertAccountParams{ID: existing.ID}, err
}

// findInvite honours an invitation only while its maker could still make it;
// else someone who was demoted could come back through one they had kept.
func findInvite(ctx context.Context, q db.Querier, token string, now int64) (store.Invite, error) {
	invite, err := store.New(q).InviteByToken(ctx, store.InviteByTokenParams{TokenHash: secret.Hash(token), Now: now})
	if db.NoRows(err) {
		return invite, errInviteGone
	}
	if err != nil {
		return invite, err
	}
	maker, err := access.LoadStanding(ctx, q, invite.WorkspaceID, invite.InvitedByID)
	if err == nil && (access.Actor{Self: maker, Requester: maker}).RequireRoleChange("", access.Role(invite.Role)) != nil {
		err = errInviteGone
	}
	return invite, err
}

func recordInvite(ctx context.Context, tx *journal.Tx, actor access.Actor, what, deed string, row store.Invite) error {
	return tx.Append(ctx, journal.Change{
		Type: what, SubjectID: row.ID, Scope: access.AdminScope, By: actor.Author(), Thing: inviteFrom(row),
		Audit: deed + " " + row.Email + " as " + row.Role,
	})
}

func inviteFrom(row store.Invite) Invite {
	return Invite{ID: row.ID, NewInvite: NewInvite{Email: row.Email, Role: access.Role(row.Role)}, ExpiresAt: db.Time(row.ExpiresAt)}
}
