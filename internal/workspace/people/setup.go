package people

import (
	"cmp"
	"context"
	"regexp"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/platform/input"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/platform/secret"
	"github.com/deskmate/deskmate/internal/workspace/people/store"
)

var (
	slugPattern = regexp.MustCompile(`^[a-z0-9]([a-z0-9-]{0,38}[a-z0-9])?$`)

	errAlreadySetUp = fault.Conflict("", "This instance is already set up. Sign in, or ask for an invitation.")
)

// Setup is the first person and the first workspace of an instance.
type Setup struct {
	Token     string       `json:"token" doc:"From the link that the server prints"`
	Workspace NewWorkspace `json:"workspace"`
	Email     string       `json:"email"`
	Newcomer
}

// A NewWorkspace names a workspace.
type NewWorkspace struct {
	Name string `json:"name"`
	Slug string `json:"slug" doc:"Its name in addresses"`
}

// NeedsSetup reports whether nobody has set the instance up yet.
func (a *Accounts) NeedsSetup(ctx context.Context) (bool, error) {
	done, err := store.New(a.db).IsSetUp(ctx)
	return !done, err
}

// SetUp makes the holder of the setup token instance administrator and Owner of
// the first workspace. It works once.
func (a *Accounts) SetUp(ctx context.Context, setup Setup) (Session, error) {
	switch needed, err := a.NeedsSetup(ctx); {
	case err != nil:
		return Session{}, err
	case !needed:
		return Session{}, errAlreadySetUp
	case secret.Hash(setup.Token) != secret.Hash(a.setupToken): // Hashes, so that timing tells nothing.
		return Session{}, fault.Forbidden("The setup token is wrong. Open the link that the server printed when it last started.")
	}
	var form input.Form
	account := store.InsertAccountParams{Email: checkedEmail(&form, setup.Email), InstanceAdmin: true}
	err := form.Err()
	if err == nil {
		account.PasswordHash, err = hashPassword("password", setup.Password)
	}
	if err != nil {
		return Session{}, err
	}
	return journal.Result(ctx, a.journal, db.NewID(), func(ctx context.Context, tx *journal.Tx) (Session, error) {
		if claimed, err := store.New(tx).ClaimInstance(ctx, tx.Now()); err != nil || claimed == 0 {
			return Session{}, cmp.Or(err, errAlreadySetUp)
		}
		if _, err := insertWorkspace(ctx, tx, "workspace.", setup.Workspace); err != nil {
			return Session{}, err
		}
		return admit(ctx, tx, account, setup.Newcomer, access.Owner)
	})
}
