package people

import (
	"context"
	"encoding/json"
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

// An offer is who made a reset link, and for whom. It is kept as the token's name.
type offer struct{ WorkspaceID, MakerID, MemberID string }

// NewResetLink is for a person who has lost their password.
func NewResetLink(ctx context.Context, tx *journal.Tx, actor access.Actor, memberID string) (ResetLink, error) {
	member, account, err := findResettable(ctx, tx, actor, memberID)
	if err != nil {
		return ResetLink{}, err
	}
	entry := audit.AuditEntry{ActorID: actor.Self.ID, Type: "password.reset_offered", SubjectID: member.ID, Summary: "made a password reset link for @" + member.Handle}
	if err := audit.Record(ctx, tx, tx.WorkspaceID, entry); err != nil {
		return ResetLink{}, err
	}
	name, err := json.Marshal(offer{WorkspaceID: tx.WorkspaceID, MakerID: actor.Self.ID, MemberID: member.ID})
	if err != nil {
		return ResetLink{}, err
	}
	token, err := issue(ctx, tx, store.InsertTokenParams{AccountID: account.ID, Kind: kindReset, Name: string(name), ExpiresAt: tx.Now() + resetLife.Milliseconds()})
	return ResetLink{Token: token}, err
}

// ResetLinkFor checks no right, so its link is only for whoever runs the server, or the account's mailbox.
func ResetLinkFor(ctx context.Context, tx *journal.Tx, email string) (ResetLink, error) {
	token, err := issueFor(ctx, tx, email, kindReset, resetLife)
	return ResetLink{Token: token}, err
}

// ResetPassword sets a password by a link and signs the person in. Someone else may
// have had the account, so all its sign-ins, links and API tokens end.
func (a *Accounts) ResetPassword(ctx context.Context, reset Reset) (Session, error) {
	// A stranger should not get to make the server hash.
	name, err := store.New(a.db).TokenName(ctx, store.TokenNameParams{Hash: secret.Hash(reset.Token), Kind: kindReset})
	if db.NoRows(err) {
		return Session{}, errResetGone
	} else if err != nil {
		return Session{}, err
	}
	hash, err := hashPassword("password", reset.Password)
	if err != nil {
		return Session{}, err
	}
	return journal.Result(ctx, a.journal, journal.Instance, func(ctx context.Context, tx *journal.Tx) (Session, error) {
		accountID, err := spend(ctx, tx, reset.Token, kindReset, errResetGone)
		if err != nil {
			return Session{}, err
		}
		if err := checkOffer(ctx, tx, name); err != nil {
			if _, refused := fault.As(err); refused {
				err = errResetGone
			}
			return Session{}, err
		}
		if err := setPassword(ctx, tx, accountID, hash, ""); err != nil {
			return Session{}, err
		}
		if err := store.New(tx).DeleteTokensOf(ctx, accountID); err != nil {
			return Session{}, err
		}
		return startSession(ctx, tx, accountID)
	})
}

// checkOffer lets a link work only while its maker could still make it.
func checkOffer(ctx context.Context, q db.Querier, tokenName string) error {
	if tokenName == "" { // No member made it.
		return nil
	}
	var made offer
	if err := json.Unmarshal([]byte(tokenName), &made); err != nil {
		return err
	}
	maker, err := access.LoadStanding(ctx, q, made.WorkspaceID, made.MakerID)
	if err != nil {
		return err
	}
	actor := access.Actor{WorkspaceID: made.WorkspaceID, Self: maker, Requester: maker}
	if actor.InstanceAdmin, err = store.New(q).IsInstanceAdmin(ctx, maker.ID); err != nil {
		return err
	}
	_, _, err = findResettable(ctx, q, actor, made.MemberID)
	return err
}

// findResettable leaves an account that reaches past this workspace to instance
// administrators, since a link opens all of it.
func findResettable(ctx context.Context, q db.Querier, actor access.Actor, memberID string) (Member, store.Account, error) {
	member, err := findOtherPerson(ctx, q, actor, memberID)
	if err != nil {
		return Member{}, store.Account{}, err
	}
	account, err := store.New(q).AccountByEmail(ctx, db.Text(member.Email))
	if err != nil {
		return Member{}, store.Account{}, err
	}
	memberships, err := store.New(q).MembershipsOf(ctx, account.ID)
	if err == nil && !actor.InstanceAdmin && (account.InstanceAdmin || len(memberships) > 1) {
		err = fault.Forbidden("%s's account reaches beyond this workspace, so only an instance administrator may reset its password.", member.Name)
	}
	return member, account, err
}
