package inbox

import (
	"context"

	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/board"
	"github.com/deskmate/deskmate/internal/workspace/people"
)

// FromBoard is the journal subscriber that tells people of cards and comments.
func FromBoard(ctx context.Context, tx *journal.Tx, change journal.Change) error {
	switch event := change.Detail.(type) {
	case board.CardEvent:
		return fromCard(ctx, tx, change.Scope, event)
	case board.CommentEvent:
		return fromComment(ctx, tx, change.Scope, event)
	case board.Transferred:
		return Rescope(ctx, tx, change.SubjectID, event.Scope)
	case board.CommentDeleted:
		return Remove(ctx, tx, change.SubjectID)
	}
	return nil
}

// Mentioned returns the group of those whom a text names and its earlier version did not.
func Mentioned(ctx context.Context, tx *journal.Tx, before, after string) (Group, error) {
	mentions, err := people.NewlyMentioned(ctx, tx, tx.WorkspaceID, before, after)
	return Group{Kind: Mention, MemberIDs: db.Map(mentions, func(mention people.Mention) string { return mention.MemberID })}, err
}

func fromCard(ctx context.Context, tx *journal.Tx, scope string, event board.CardEvent) error {
	before, card := event.Before, event.After
	if before.ID != "" {
		if err := retitle(ctx, tx, card.ID, before.Heading(), card.Heading()); err != nil {
			return err
		}
	}
	mentioned, err := Mentioned(ctx, tx, before.Description, card.Description)
	if err != nil {
		return err
	}
	assigned, review := Group{Kind: Assignment}, Group{Kind: Review}
	if db.Text(card.AssigneeID) != db.Text(before.AssigneeID) {
		assigned.MemberIDs = []string{db.Text(card.AssigneeID)}
	}
	if card.Column.Category == board.Review && before.Column.Category != board.Review {
		review.MemberIDs = []string{db.Text(card.AssignedByID)}
	}
	news := News{ActorID: event.Actor.Self.ID, SubjectID: card.ID, ParentID: card.ID, Scope: scope, Path: card.Path(), Title: card.Heading()}
	return Notify(ctx, tx, news, assigned, review, mentioned)
}

func fromComment(ctx context.Context, tx *journal.Tx, scope string, event board.CommentEvent) error {
	card, comment := event.Card, event.Comment
	news := News{
		ActorID: event.Actor.Self.ID, SubjectID: comment.ID, ParentID: card.ID, Scope: scope,
		Path: event.Path(), Title: card.Heading(), Text: comment.Body,
	}
	mentioned, err := Mentioned(ctx, tx, event.PreviousBody, comment.Body)
	if err != nil {
		return err
	}
	inThread, watchers := Group{Kind: Reply}, Group{Kind: Comment}
	if event.PreviousBody != "" {
		err = Reword(ctx, tx, comment.ID, comment.Body)
	} else if watchers.MemberIDs, err = watchersOf(ctx, tx, card); err == nil && comment.ParentID != nil {
		inThread.MemberIDs, err = card.AuthorsInThread(ctx, tx, *comment.ParentID)
	}
	if err != nil {
		return err
	}
	return Notify(ctx, tx, news, mentioned, inThread, watchers)
}
