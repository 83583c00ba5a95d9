package people

import (
	"context"
	"sync"
	"unicode/utf8"

	"github.com/alexedwards/argon2id"
	"golang.org/x/text/unicode/norm"

	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/platform/secret"
	"github.com/deskmate/deskmate/internal/workspace/people/store"
)

const (
	minPassword = 10
	maxPassword = 1000
)

var (
	// OWASP's minimum for Argon2id.
	hashCost = &argon2id.Params{Memory: 19 << 10, Iterations: 2, Parallelism: 1, SaltLength: 16, KeyLength: 32}
	// hashing bounds the memory that a flood of sign-ins can take.
	hashing = make(chan struct{}, 2)
	// decoyHash makes an unknown address take as long to refuse as a known one.
	decoyHash = sync.OnceValues(func() (string, error) { return hashPassword("password", secret.NewToken()) })
)

// A PasswordChange replaces a password.
type PasswordChange struct {
	CurrentPassword string `json:"current_password"`
	NewPassword     string `json:"new_password"`
}

// ChangePassword sets the password of the token's holder and ends their other
// sessions. Their API tokens stay.
func (a *Accounts) ChangePassword(ctx context.Context, token string, change PasswordChange, remoteAddress string) error {
	account, err := a.holderOf(ctx, token)
	if err != nil {
		return err
	}
	right, err := a.tryPassword(account, change.CurrentPassword, remoteAddress)
	if err != nil {
		return err
	}
	if !right {
		return fault.Invalid("current_password", "The current password is wrong.")
	}
	hash, err := hashPassword("new_password", change.NewPassword)
	if err != nil {
		return err
	}
	return a.journal.Write(ctx, journal.Instance, func(ctx context.Context, tx *journal.Tx) error {
		return setPassword(ctx, tx, account.ID, hash, token)
	})
}

// setPassword also ends the account's links, and its sessions but for keptToken.
func setPassword(ctx context.Context, tx *journal.Tx, accountID, hash, keptToken string) error {
	if err := store.New(tx).SetPassword(ctx, store.SetPasswordParams{ID: accountID, PasswordHash: hash}); err != nil {
		return err
	}
	tx.Signal(TopicTokenRevoked, accountID)
	if err := store.New(tx).DeleteOtherSessions(ctx, store.DeleteOtherSessionsParams{AccountID: accountID, Hash: secret.Hash(keptToken)}); err != nil {
		return err
	}
	return recordEverywhere(ctx, tx, accountID, "password.updated", "set a new password")
}

// tryPassword spends one of the limited attempts, and gives it back if right.
func (a *Accounts) tryPassword(account store.Account, password, remoteAddress string) (bool, error) {
	refund, err := a.attempts.spend(account.Email, remoteAddress)
	if err != nil {
		return false, err
	}
	hashing <- struct{}{}
	defer func() { <-hashing }()
	right, err := argon2id.ComparePasswordAndHash(norm.NFKC.String(password), account.PasswordHash)
	if right {
		refund()
	}
	return right, err
}

func hashPassword(field, password string) (string, error) {
	if length := utf8.RuneCountInString(password); length < minPassword || length > maxPassword {
		return "", fault.Invalid(field, "A password must be %d to %d characters long.", minPassword, maxPassword)
	}
	hashing <- struct{}{}
	defer func() { <-hashing }()
	// Keyboards differ in how they spell the same accented letter.
	return argon2id.CreateHash(norm.NFKC.String(password), hashCost)
}
