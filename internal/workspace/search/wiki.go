package search

import (
	"context"

	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/wiki"
)

// unfindable is a scope that nobody meets.
const unfindable = "nobody"

// IndexWiki is the journal subscriber that makes pages and their comments findable.
func IndexWiki(ctx context.Context, tx *journal.Tx, change journal.Change) error {
	switch event := change.Detail.(type) {
	case wiki.PageEvent:
		return indexPage(ctx, tx, event.Before, event.After)
	case wiki.CommentEvent:
		return indexPageComment(ctx, tx, event.Page, event.Comment)
	case wiki.PageDeleted, wiki.CommentDeleted:
		return Remove(ctx, tx, change.SubjectID)
	}
	return nil
}

func indexPage(ctx context.Context, tx *journal.Tx, before, page wiki.Page) error {
	scope := findersOf(page.PageSummary)
	if page.Title != before.Title || page.Version != before.Version {
		document := Document{Kind: "page", SubjectID: page.ID, Scope: scope, Path: page.Path(), Label: "Wiki", Title: page.Title, Body: page.Body}
		if err := Put(ctx, tx, document); err != nil {
			return err
		}
	}
	if page.Title != before.Title {
		if err := relabelComments(ctx, tx, page.PageSummary); err != nil {
			return err
		}
	}
	return Rescope(ctx, tx, page.ID, scope)
}

func relabelComments(ctx context.Context, tx *journal.Tx, page wiki.PageSummary) error {
	comments, err := page.Comments(ctx, tx)
	for _, comment := range comments {
		if err := indexPageComment(ctx, tx, page, comment); err != nil {
			return err
		}
	}
	return err
}

func indexPageComment(ctx context.Context, tx *journal.Tx, page wiki.PageSummary, comment wiki.PageComment) error {
	return Put(ctx, tx, Document{
		Kind: "comment", SubjectID: comment.ID, ParentID: page.ID, Scope: findersOf(page), Path: comment.Path(), Label: page.Title, Body: comment.Body,
	})
}

func findersOf(page wiki.PageSummary) string {
	if page.Trashed {
		return unfindable
	}
	return page.Scope()
}
