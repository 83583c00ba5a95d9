package inbox

import (
	"context"

	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/wiki"
)

// FromWiki is the journal subscriber that tells people of pages and their comments.
func FromWiki(ctx context.Context, tx *journal.Tx, change journal.Change) error {
	switch event := change.Detail.(type) {
	case wiki.PageEvent:
		return fromPage(ctx, tx, event)
	case wiki.CommentEvent:
		return fromPageComment(ctx, tx, event)
	case wiki.PageDeleted, wiki.CommentDeleted:
		return Remove(ctx, tx, change.SubjectID)
	}
	return nil
}

func fromPage(ctx context.Context, tx *journal.Tx, event wiki.PageEvent) error {
	page := event.After
	if err := Rescope(ctx, tx, page.ID, page.Scope()); err != nil {
		return err
	}
	if err := retitle(ctx, tx, page.ID, event.Before.Title, page.Title); err != nil {
		return err
	}
	before, after := event.Mentions()
	mentioned, err := Mentioned(ctx, tx, before, after)
	if err != nil {
		return err
	}
	newOwner := Group{Kind: Assignment}
	// Whoever had an agent make a page is told of it in the reply.
	if page.Owner.ID != event.Before.Owner.ID && page.Owner.ID != event.Actor.Requester.ID {
		newOwner.MemberIDs = []string{page.Owner.ID}
	}
	news := News{ActorID: event.Actor.Self.ID, SubjectID: page.ID, ParentID: page.ID, Scope: page.Scope(), Path: page.Path(), Title: page.Title}
	return Notify(ctx, tx, news, newOwner, mentioned)
}

func fromPageComment(ctx context.Context, tx *journal.Tx, event wiki.CommentEvent) error {
	page, comment := event.Page, event.Comment
	news := News{
		ActorID: event.Actor.Self.ID, SubjectID: comment.ID, ParentID: page.ID, Scope: page.Scope(),
		Path: comment.Path(), Title: page.Title, Text: comment.Body,
	}
	mentioned, err := Mentioned(ctx, tx, event.PreviousBody, comment.Body)
	if err != nil {
		return err
	}
	inThread, owner := Group{Kind: Reply}, Group{Kind: Comment}
	if event.PreviousBody != "" {
		err = Reword(ctx, tx, comment.ID, comment.Body)
	} else {
		owner.MemberIDs = []string{page.Owner.ID}
		inThread.MemberIDs, err = comment.AuthorsInThread(ctx, tx)
	}
	if err != nil {
		return err
	}
	return Notify(ctx, tx, news, mentioned, inThread, owner)
}
