// Package inbox gathers what needs a person. Subscribers fill it in the
// transaction of each change, so nothing is missed.
package inbox

import (
	"context"
	"slices"
	"strings"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/input"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/inbox/store"
)

const maxExcerpt = 200

// A Kind says why someone is told.
type Kind = string

// The kinds.
const (
	Mention    Kind = "mention"
	Assignment Kind = "assignment"
	Reply      Kind = "reply"
	// Comment is on something that the person watches or owns.
	Comment Kind = "comment"
	// Review is a card that the person gave to someone, now ready for them.
	Review  Kind = "review"
	Failure Kind = "failure"
	// Decision is on a timesheet.
	Decision Kind = "decision"
	// Approval and Question come from a run that waits for the person.
	Approval Kind = "approval"
	Question Kind = "question"
	// Answer is one that an agent could give to its requester alone.
	Answer Kind = "answer"
)

// News is one thing that happened.
type News struct {
	// ActorID is never told of their own doing. It is empty for Deskmate itself.
	ActorID   string
	SubjectID string
	// ParentID is what Rescope and Remove reach it through, besides its own id.
	ParentID string
	Scope    string
	// Path opens it in the web app, below the workspace, as "cards/ORB-4" does.
	Path  string
	Title string
	// Text is cut down to an excerpt.
	Text string
}

// A Group is members who are to be told for one reason.
type Group struct {
	Kind      Kind
	MemberIDs []string
}

// Notify tells each person in the groups once, for the first reason given. It
// passes over agents, and those who cannot see the news.
func Notify(ctx context.Context, tx *journal.Tx, news News, groups ...Group) error {
	told := map[string]bool{"": true, news.ActorID: true}
	for _, group := range groups {
		for _, memberID := range group.MemberIDs {
			if !told[memberID] {
				told[memberID] = true
				if err := tell(ctx, tx, memberID, group.Kind, news); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// Reword keeps the excerpts of an edited subject from holding text that was taken out.
func Reword(ctx context.Context, tx *journal.Tx, subjectID, text string) error {
	memberIDs, err := store.New(tx).Reword(ctx, store.RewordParams{SubjectID: subjectID, Excerpt: excerpt(text)})
	if err != nil {
		return err
	}
	return announce(ctx, tx, memberIDs...)
}

// retitle follows the renaming of a card or a page.
func retitle(ctx context.Context, tx *journal.Tx, id, before, after string) error {
	if before == after {
		return nil
	}
	memberIDs, err := store.New(tx).Retitle(ctx, store.RetitleParams{ID: id, Before: before, After: after})
	if err != nil {
		return err
	}
	return announce(ctx, tx, memberIDs...)
}

// Rescope changes who sees the news of a subject and its children.
func Rescope(ctx context.Context, tx *journal.Tx, id, scope string) error {
	memberIDs, err := store.New(tx).Rescope(ctx, store.RescopeParams{ID: id, Scope: scope})
	if err != nil {
		return err
	}
	return announce(ctx, tx, memberIDs...)
}

// Remove takes the news of a subject and its children out of every inbox.
func Remove(ctx context.Context, tx *journal.Tx, id string) error {
	memberIDs, err := store.New(tx).Remove(ctx, id)
	if err != nil {
		return err
	}
	return announce(ctx, tx, memberIDs...)
}

// RemoveFor takes the news of a subject out of one person's inbox.
func RemoveFor(ctx context.Context, tx *journal.Tx, memberID, subjectID string) error {
	return store.New(tx).RemoveFor(ctx, store.RemoveForParams{MemberID: memberID, SubjectID: subjectID})
}

func tell(ctx context.Context, tx *journal.Tx, memberID string, kind Kind, news News) error {
	member, err := access.LoadStanding(ctx, tx, tx.WorkspaceID, memberID)
	if err != nil || member.IsAgent || !member.Sees(news.Scope) {
		return err
	}
	err = store.New(tx).Insert(ctx, store.InsertParams{
		MemberID: memberID, Seq: tx.NextSeq(), Kind: kind, ActorID: db.Null(news.ActorID), SubjectID: news.SubjectID, ParentID: news.ParentID,
		Scope: news.Scope, CreatedAt: tx.Now(), Path: news.Path, Title: news.Title, Excerpt: excerpt(news.Text),
	})
	if err != nil {
		return err
	}
	return announce(ctx, tx, memberID)
}

// announce says only that an inbox has changed, so the journal holds none of it.
func announce(ctx context.Context, tx *journal.Tx, memberIDs ...string) error {
	for _, id := range slices.Compact(slices.Sorted(slices.Values(memberIDs))) {
		change := journal.Change{Type: "inbox.updated", SubjectID: id, Scope: access.MemberScope(id), Thing: map[string]string{"member_id": id}}
		if err := tx.Append(ctx, change); err != nil {
			return err
		}
	}
	return nil
}

func excerpt(text string) string {
	return strings.Join(strings.Fields(input.Shorten(text, maxExcerpt)), " ")
}
