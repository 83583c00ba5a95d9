package people

import (
	"cmp"
	"context"
	"time"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/platform/secret"
	"github.com/deskmate/deskmate/internal/workspace/audit"
	"github.com/deskmate/deskmate/internal/workspace/people/store"
)

const resetLife = 24 * time.Hour

var errResetGone = fault.Unauthenticated("This link has been used, or has expired. Ask for a new one.")

// A ResetLink lets its holder choose an account's password, once, for a day.
type ResetLink struct {
	Token string `json:"token"`
	URL   string `json:"url"`
}

// A Reset chooses a new password.
type Reset struct {
	Token    string `json:"token"`
	Password string `json:"password"`
}

// At returns the link for a server's address.
func (l ResetLink) At(site string) ResetLink {
	l.URL = site + "/reset-password#token=" + l.Token
	return l
}

// NewResetLink is for a person who has lost their password. The link opens the whole
// account, so only an instance administrator makes one that reaches past this workspace.
func NewResetLink(ctx context.Context, tx *journal.Tx, actor access.Actor, memberID string) (ResetLink, error) {
	member, err := findOtherPerson(ctx, tx, actor, memberID)
	if err != nil {
		return ResetLink{}, err
	}
	account, err := store.New(tx).AccountByEmail(ctx, db.Text(member.Email))
	if err != nil {
		return ResetLink{}, err
	}
	memberships, err := store.New(tx).MembershipsOf(ctx, account.ID)
	if err != nil {
		return ResetLink{}, err
	}
	if !actor.InstanceAdmin && (account.InstanceAdmin || len(memberships) > 1) {
		return ResetLink{}, fault.Forbidden("%s's account reaches beyond this workspace, so only an instance administrator may reset its password.", member.Name)
	}
	entry := audit.AuditEntry{ActorID: actor.Self.ID, Type: "password.reset_offered", SubjectID: member.ID, Summary: "made a password reset link for @" + member.Handle}
	if err := audit.Record(ctx, tx, tx.WorkspaceID, entry); err != nil {
		return ResetLink{}, err
	}
	return ResetLinkFor(ctx, tx, account.Email)
}

// ResetLinkFor checks no right, so only whoever runs the server may reach it.
func ResetLinkFor(ctx context.Context, tx *journal.Tx, email string) (ResetLink, error) {
	token, err := issueFor(ctx, tx, email, kindReset, resetLife)
	return ResetLink{Token: token}, err
}

// ResetPassword sets a password by a link, ends the account's sign-ins and other
// links, and signs the person in.
func (a *Accounts) ResetPassword(ctx context.Context, reset Reset) (Session, error) {
	// A stranger should not get to make the server hash.
	if live, err := store.New(a.db).TokenExists(ctx, secret.Hash(reset.Token)); err != nil || !live {
		return Session{}, cmp.Or(err, errResetGone)
	}
	hash, err := hashPassword("password", reset.Password)
	if err != nil {
		return Session{}, err
	}
	return journal.Result(ctx, a.journal, journal.Instance, func(ctx context.Context, tx *journal.Tx) (Session, error) {
		accountID, err := spend(ctx, tx, reset.Token, kindReset, errResetGone)
		if err == nil {
			err = setPassword(ctx, tx, accountID, hash, "")
		}
		if err != nil {
			return Session{}, err
		}
		return startSession(ctx, tx, accountID)
	})
}
