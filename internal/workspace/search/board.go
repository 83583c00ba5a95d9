package search

import (
	"context"

	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/board"
)

// IndexBoard is the journal subscriber that makes cards and comments findable.
func IndexBoard(ctx context.Context, tx *journal.Tx, change journal.Change) error {
	switch event := change.Detail.(type) {
	case board.CardEvent:
		card := event.After
		if card.Ref == event.Before.Ref && card.Title == event.Before.Title && card.Description == event.Before.Description {
			return nil
		}
		return Put(ctx, tx, Document{
			Kind: kindCard, SubjectID: card.ID, Scope: change.Scope, Path: card.Path(), Label: card.Ref, Title: card.Title, Body: card.Description,
		})
	case board.CommentEvent:
		return Put(ctx, tx, Document{
			Kind: "comment", SubjectID: event.Comment.ID, ParentID: event.Card.ID,
			Scope: change.Scope, Path: event.Path(), Label: event.Card.Ref, Body: event.Comment.Body,
		})
	case board.Transferred:
		return Rescope(ctx, tx, change.SubjectID, event.Scope)
	case board.CommentDeleted:
		return Remove(ctx, tx, change.SubjectID)
	}
	return nil
}
