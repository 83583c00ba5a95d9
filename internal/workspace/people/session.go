package people

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/platform/secret"
	"github.com/deskmate/deskmate/internal/workspace/people/store"
)

const (
	// SessionLife is how long a sign-in lasts.
	SessionLife = 30 * 24 * time.Hour
	linkLife    = 24 * time.Hour

	// TopicTokenRevoked signals, with an account's id, that one of its tokens has
	// ended early, so that live connections check theirs.
	TopicTokenRevoked = "people.token_revoked"
)

// The kinds of token. Links and resets are each good for one exchange, and for nothing else.
const (
	kindSession = "session"
	kindAPI     = "api"
	kindLink    = "link"
	kindReset   = "reset"
)

// A Session is a sign-in.
type Session struct {
	Token      string      `json:"token"`
	Workspaces []Workspace `json:"workspaces"`
}

// Credentials are what a person signs in with.
type Credentials struct {
	Email    string `json:"email"`
	Password string `json:"password"`
}

// SignIn starts a session. It does not tell whether an address has an account.
func (a *Accounts) SignIn(ctx context.Context, credentials Credentials, remoteAddress string) (Session, error) {
	email := cleanEmail(credentials.Email)
	account, err := store.New(a.db).AccountByEmail(ctx, email)
	if db.NoRows(err) {
		account.Email = email
		account.PasswordHash, err = decoyHash()
	}
	if err != nil {
		return Session{}, err
	}
	right, err := a.tryPassword(account, credentials.Password, remoteAddress)
	if err != nil {
		return Session{}, err
	}
	if !right {
		return Session{}, fault.Unauthenticated("The e-mail address or the password is wrong.")
	}
	return journal.Result(ctx, a.journal, journal.Instance, func(ctx context.Context, tx *journal.Tx) (Session, error) {
		return startSession(ctx, tx, account.ID)
	})
}

// NewSignInLink returns a token that signs an account in once. It checks no
// right, so only whoever runs the server can reach it.
func (a *Accounts) NewSignInLink(ctx context.Context, email string) (string, error) {
	return journal.Result(ctx, a.journal, journal.Instance, func(ctx context.Context, tx *journal.Tx) (string, error) {
		return issueFor(ctx, tx, email, kindLink, linkLife)
	})
}

// SignInByLink trades a link's token for a session.
func (a *Accounts) SignInByLink(ctx context.Context, token string) (Session, error) {
	return journal.Result(ctx, a.journal, journal.Instance, func(ctx context.Context, tx *journal.Tx) (Session, error) {
		accountID, err := spend(ctx, tx, token, kindLink, fault.Unauthenticated("This sign-in link has been used, or has expired."))
		if err != nil {
			return Session{}, err
		}
		return startSession(ctx, tx, accountID)
	})
}

// SignOut ends a session or an API token.
func (a *Accounts) SignOut(ctx context.Context, token string) error {
	account, err := a.holderOf(ctx, token)
	if err != nil {
		return err
	}
	return a.journal.Write(ctx, journal.Instance, func(ctx context.Context, tx *journal.Tx) error {
		tx.Signal(TopicTokenRevoked, account.ID)
		return store.New(tx).DeleteToken(ctx, secret.Hash(token))
	})
}

// Prune deletes expired tokens.
func (a *Accounts) Prune(ctx context.Context) error {
	return a.journal.Write(ctx, journal.Instance, func(ctx context.Context, tx *journal.Tx) error {
		return store.New(tx).DeleteExpiredTokens(ctx, tx.Now())
	})
}

func startSession(ctx context.Context, tx *journal.Tx, accountID string) (Session, error) {
	token, err := issue(ctx, tx, store.InsertTokenParams{AccountID: accountID, Kind: kindSession, ExpiresAt: tx.Now() + SessionLife.Milliseconds()})
	if err != nil {
		return Session{}, err
	}
	workspaces, err := workspacesOf(ctx, tx, accountID)
	if err != nil || len(workspaces) == 0 {
		return Session{}, cmp.Or(err, fault.Forbidden("Your account has been deactivated. Ask an administrator."))
	}
	// The workspace that has just been joined is the one to open.
	if joined := slices.IndexFunc(workspaces, func(w Workspace) bool { return w.ID == tx.WorkspaceID }); joined > 0 {
		workspaces[0], workspaces[joined] = workspaces[joined], workspaces[0]
	}
	return Session{Token: token, Workspaces: workspaces}, recordEverywhere(ctx, tx, accountID, "session.created", "signed in")
}

func issueFor(ctx context.Context, tx *journal.Tx, email, kind string, life time.Duration) (string, error) {
	account, err := store.New(tx).AccountByEmail(ctx, cleanEmail(email))
	if err != nil {
		return "", db.Missing(err, "That account")
	}
	return issue(ctx, tx, store.InsertTokenParams{AccountID: account.ID, Kind: kind, ExpiresAt: tx.Now() + life.Milliseconds()})
}

// spend uses up a token and returns its account's id, or else gone.
func spend(ctx context.Context, tx *journal.Tx, token, kind string, gone error) (string, error) {
	accountID, err := store.New(tx).SpendToken(ctx, store.SpendTokenParams{Hash: secret.Hash(token), Kind: kind, Now: tx.Now()})
	if db.NoRows(err) {
		err = gone
	}
	return accountID, err
}

func issue(ctx context.Context, tx *journal.Tx, row store.InsertTokenParams) (string, error) {
	token := secret.NewToken()
	row.ID, row.Hash, row.CreatedAt = cmp.Or(row.ID, db.NewID()), secret.Hash(token), tx.Now()
	return token, store.New(tx).InsertToken(ctx, row)
}
