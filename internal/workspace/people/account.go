package people

import (
	"cmp"
	"context"
	"net/mail"
	"slices"
	"strings"

	"github.com/jonboulle/clockwork"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/platform/input"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/platform/secret"
	"github.com/deskmate/deskmate/internal/workspace/audit"
	"github.com/deskmate/deskmate/internal/workspace/people/store"
)

const maxEmail = 254

// Accounts holds the operations that come before a workspace is known. They open
// their own transactions, since hashing a password is too slow to do inside one.
type Accounts struct {
	db         *db.DB
	journal    *journal.Journal
	clock      clockwork.Clock
	setupToken string
	attempts   *attempts
}

// An Account is a person on this instance.
type Account struct {
	ID            string      `json:"id"`
	Email         string      `json:"email"`
	InstanceAdmin bool        `json:"instance_admin"`
	Workspaces    []Workspace `json:"workspaces"`
}

// A Workspace is a team's own boards and members.
type Workspace struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	Slug string `json:"slug"`
}

// A Newcomer is what a person says of themselves when they join.
type Newcomer struct {
	Name     string `json:"name"`
	Handle   string `json:"handle"`
	Password string `json:"password" doc:"At least 10 characters"`
	TimeZone string `json:"time_zone,omitempty"`
}

// NewAccounts returns the accounts of an instance that setupToken can set up.
func NewAccounts(database *db.DB, j *journal.Journal, clock clockwork.Clock, setupToken string) *Accounts {
	return &Accounts{db: database, journal: j, clock: clock, setupToken: setupToken, attempts: newAttempts(clock)}
}

// Get returns the account that holds a session or API token.
func (a *Accounts) Get(ctx context.Context, token string) (Account, error) {
	row, err := a.holderOf(ctx, token)
	if err != nil {
		return Account{}, err
	}
	workspaces, err := workspacesOf(ctx, a.db, row.ID)
	return Account{ID: row.ID, Email: row.Email, InstanceAdmin: row.InstanceAdmin, Workspaces: workspaces}, err
}

// GetWorkspace returns the actor's workspace.
func GetWorkspace(ctx context.Context, q db.Querier, actor access.Actor) (Workspace, error) {
	row, err := store.New(q).Workspace(ctx, actor.WorkspaceID)
	return Workspace(row), err
}

func (a *Accounts) holderOf(ctx context.Context, token string) (store.Account, error) {
	row, err := store.New(a.db).AccountByToken(ctx, store.AccountByTokenParams{Hash: secret.Hash(token), Now: a.now()})
	if db.NoRows(err) {
		err = access.ErrSignedOut
	}
	return row, err
}

func (a *Accounts) now() int64 { return a.clock.Now().UnixMilli() }

// admit makes a member in the transaction's workspace, and its account if that
// has no id yet, and signs the person in.
func admit(ctx context.Context, tx *journal.Tx, account store.InsertAccountParams, person Newcomer, role access.Role) (Session, error) {
	if account.ID == "" {
		account.ID, account.CreatedAt = db.NewID(), tx.Now()
		if made, err := store.New(tx).InsertAccount(ctx, account); err != nil || made == 0 {
			return Session{}, cmp.Or(err, fault.Conflict("email", "%s has just got an account. Open the link again.", account.Email))
		}
	}
	if err := join(ctx, tx, account.ID, person, role); err != nil {
		return Session{}, err
	}
	return startSession(ctx, tx, account.ID)
}

func join(ctx context.Context, tx *journal.Tx, accountID string, person Newcomer, role access.Role) error {
	member := Member{ID: db.NewID(), Name: person.Name, Handle: person.Handle, TimeZone: person.TimeZone, Role: role}
	_, err := add(ctx, tx, journal.Author{MemberID: member.ID, RequesterID: member.ID}, &accountID, member)
	return err
}

// recordEverywhere puts an account's deed in the audit log of each of its workspaces.
func recordEverywhere(ctx context.Context, tx *journal.Tx, accountID, what, deed string) error {
	memberships, err := store.New(tx).MembershipsOf(ctx, accountID)
	for _, member := range slices.DeleteFunc(memberships, func(member store.Member) bool { return member.Deactivated }) {
		if err := audit.Record(ctx, tx, member.WorkspaceID, audit.AuditEntry{ActorID: member.ID, Type: what, SubjectID: member.ID, Summary: deed}); err != nil {
			return err
		}
	}
	return err
}

func workspacesOf(ctx context.Context, q db.Querier, accountID string) ([]Workspace, error) {
	rows, err := store.New(q).WorkspacesOf(ctx, accountID)
	return db.Map(rows, func(row store.WorkspacesOfRow) Workspace { return Workspace(row) }), err
}

func checkedEmail(form *input.Form, email string) string {
	email = cleanEmail(form.Line("email", email, maxEmail))
	parsed, err := mail.ParseAddress(email)
	form.Require(err == nil && parsed.Address == email, "email", "%.60q is not an e-mail address.", email)
	return email
}

func cleanEmail(email string) string {
	return strings.ToLower(strings.TrimSpace(input.Storable(email)))
}
