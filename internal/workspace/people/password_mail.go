package people

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/deskmate/deskmate/internal/outside/mail"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/platform/secret"
	"github.com/deskmate/deskmate/internal/workspace/people/store"
)

const (
	// resetMailGap keeps a stranger from filling someone's mailbox.
	resetMailGap     = 10 * time.Minute
	waitingResetMail = 100
)

// A ResetMailer sends reset links to those who ask. It works in the background,
// so neither an answer nor its timing tells whether an address has an account.
type ResetMailer struct {
	accounts *Accounts
	sender   *mail.Sender
	site     string
	asked    chan string
}

// NewResetMailer returns a ResetMailer whose links lead to site; Serve runs it.
func NewResetMailer(accounts *Accounts, sender *mail.Sender, site string) *ResetMailer {
	return &ResetMailer{accounts: accounts, sender: sender, site: site, asked: make(chan string, waitingResetMail)}
}

// Ask has a link sent to an address, if it has an account.
func (m *ResetMailer) Ask(email string) error {
	select {
	case m.asked <- cleanEmail(email):
		return nil
	default:
		return fault.TooOften("Too many people are asking for a link. Try again in a minute.")
	}
}

// Serve sends links until ctx ends.
func (m *ResetMailer) Serve(ctx context.Context, log *slog.Logger) {
	for {
		select {
		case <-ctx.Done():
			return
		case email := <-m.asked:
			if err := m.send(ctx, email); err != nil && ctx.Err() == nil {
				log.Warn("cannot send a reset link", "error", err)
			}
		}
	}
}

func (m *ResetMailer) send(ctx context.Context, email string) error {
	since := m.accounts.clock.Now().Add(-resetMailGap).UnixMilli()
	recent, err := store.New(m.accounts.db).HasTokenSince(ctx, store.HasTokenSinceParams{Email: email, Kind: kindReset, Since: since})
	if db.NoRows(err) {
		return nil
	} else if err != nil || recent {
		return err
	}
	link, err := journal.Result(ctx, m.accounts.journal, journal.Instance, func(ctx context.Context, tx *journal.Tx) (ResetLink, error) {
		return ResetLinkFor(ctx, tx, email)
	})
	if err != nil {
		return err
	}
	err = m.sender.Send(ctx, email, "Reset your Deskmate password",
		"Open this link to choose a new password. It works once, for a day.\n\n"+link.At(m.site).URL+"\n\nIf you did not ask for it, ignore this e-mail.\n")
	if err == nil {
		return nil
	}
	// A link that never left must not make the person wait for another.
	return errors.Join(err, m.accounts.journal.Write(context.WithoutCancel(ctx), journal.Instance, func(ctx context.Context, tx *journal.Tx) error {
		return store.New(tx).DeleteToken(ctx, secret.Hash(link.Token))
	}))
}
