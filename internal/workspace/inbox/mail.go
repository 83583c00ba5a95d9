package inbox

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"time"

	"github.com/jonboulle/clockwork"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/outside/mail"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/inbox/store"
)

const (
	// An item is mailed once it has been unread for mailAfter, and never past mailUntil.
	mailAfter    = 5 * time.Minute
	mailUntil    = 24 * time.Hour
	mailInterval = time.Minute
	maxMailed    = 20
)

var mailHeadings = map[Kind]string{
	Mention: "You were mentioned", Assignment: "A card or page was given to you", Reply: "There is a reply", Comment: "There is a comment",
	Approval: "An agent needs your approval", Question: "An agent has a question for you", Answer: "An agent answered you privately",
	Review: "A card is ready for your review", Failure: "An agent could not finish", Decision: "Your timesheet has been decided",
}

// Copies says whether a person gets e-mail about unread items.
type Copies struct {
	ByEmail bool `json:"by_email" doc:"It has no effect unless the instance sends e-mail"`
}

// GetCopies returns the actor's choice.
func GetCopies(ctx context.Context, q db.Querier, actor access.Actor) (Copies, error) {
	declined, err := store.New(q).DeclinesMail(ctx, actor.Self.ID)
	return Copies{ByEmail: !declined}, err
}

// SetCopies saves the actor's choice.
func SetCopies(ctx context.Context, tx *journal.Tx, actor access.Actor, wanted Copies) (Copies, error) {
	if err := store.New(tx).SetByEmail(ctx, store.SetByEmailParams{MemberID: actor.Self.ID, ByEmail: wanted.ByEmail}); err != nil {
		return Copies{}, err
	}
	return wanted, announce(ctx, tx, actor.Self.ID)
}

// A Mailer tells people by e-mail of what they have not read. Every node may run one.
type Mailer struct {
	DB      *db.DB
	Journal *journal.Journal
	Clock   clockwork.Clock
	Sender  *mail.Sender
	// Site is where people reach the server.
	Site string
}

// Serve mails until ctx ends.
func (m Mailer) Serve(ctx context.Context, log *slog.Logger) {
	ticker := m.Clock.NewTicker(mailInterval)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.Chan():
		}
		if err := m.mailAll(ctx); err != nil && ctx.Err() == nil {
			log.Warn("cannot send e-mail", "error", err)
		}
	}
}

func (m Mailer) mailAll(ctx context.Context) error {
	now := m.Clock.Now()
	due := store.MailRecipientsParams{Since: now.Add(-mailUntil).UnixMilli(), Until: now.Add(-mailAfter).UnixMilli()}
	recipients, err := store.New(m.DB).MailRecipients(ctx, due)
	for _, to := range recipients {
		err = errors.Join(err, m.mailOne(ctx, to, due.Since))
	}
	return err
}

// mailOne marks items before sending them, so that no other node sends them too,
// and takes the marks back if that fails.
func (m Mailer) mailOne(ctx context.Context, to store.MailRecipientsRow, since int64) error {
	mark := m.Clock.Now().UnixMilli()
	items, err := journal.Result(ctx, m.Journal, to.WorkspaceID, func(ctx context.Context, tx *journal.Tx) ([]store.MarkMailedRow, error) {
		person, err := access.LoadStanding(ctx, tx, to.WorkspaceID, to.ID)
		if err != nil {
			return nil, err
		}
		items, err := store.New(tx).MarkMailed(ctx, store.MarkMailedParams{MemberID: to.ID, MailedAt: mark, Since: since})
		return slices.DeleteFunc(items, func(item store.MarkMailedRow) bool { return !person.Sees(item.Scope) }), err
	})
	if err != nil || len(items) == 0 {
		return err
	}
	subject := fmt.Sprintf("%d unread in %s", len(items), to.WorkspaceName)
	if err = m.Sender.Send(ctx, to.Email, subject, mailText(m.Site+"/w/"+to.Slug+"/", items)); err == nil {
		return nil
	}
	return errors.Join(err, m.Journal.Write(context.WithoutCancel(ctx), to.WorkspaceID, func(ctx context.Context, tx *journal.Tx) error {
		return store.New(tx).UnmarkMailed(ctx, store.UnmarkMailedParams{MemberID: to.ID, MailedAt: mark})
	}))
}

// mailText holds links and nobody's words, since e-mail outlives a person's rights
// and its address is not verified.
func mailText(workspace string, items []store.MarkMailedRow) string {
	slices.SortFunc(items, func(a, b store.MarkMailedRow) int { return cmp.Compare(b.Seq, a.Seq) })
	var text strings.Builder
	for _, item := range items[:min(len(items), maxMailed)] {
		fmt.Fprintf(&text, "%s:\n%s%s\n\n", mailHeadings[item.Kind], workspace, item.Path)
	}
	return text.String() + "See everything, or turn these e-mails off:\n" + workspace + "inbox\n"
}
