package wiki

import (
	"cmp"
	"context"
	"math"
	"slices"
	"time"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/input"
	"github.com/deskmate/deskmate/internal/workspace/wiki/store"
)

// A PageComment is one entry in a page's discussion. Threads are one level deep.
type PageComment struct {
	ID        string      `json:"id"`
	PageID    string      `json:"page_id"`
	Seq       int64       `json:"seq" doc:"Orders a page's comments"`
	ParentID  *string     `json:"parent_id" doc:"The first comment of its thread"`
	Body      string      `json:"body" doc:"Markdown; empty once deleted"`
	Author    Contributor `json:"author" doc:"Its id is empty for a notice from Deskmate itself"`
	RunID     *string     `json:"run_id" doc:"The run that wrote it, or that it is about"`
	Deleted   bool        `json:"deleted"`
	CreatedAt time.Time   `json:"created_at"`
	EditedAt  *time.Time  `json:"edited_at"`
}

// ListComments returns a page's comments and replies, oldest first.
func ListComments(ctx context.Context, q db.Querier, actor access.Actor, pageID string, paging db.Paging) (db.List[PageComment], error) {
	page, err := FindPage(ctx, q, actor, pageID)
	after, badCursor := paging.Number(0)
	if err := cmp.Or(err, badCursor); err != nil {
		return db.List[PageComment]{}, err
	}
	comments, err := page.commentsAfter(ctx, q, after, paging.Rows())
	return db.Page(paging, comments, func(comment PageComment) int64 { return comment.Seq }), err
}

// GetComment returns one of a page's comments.
func GetComment(ctx context.Context, q db.Querier, actor access.Actor, pageID, id string) (PageComment, error) {
	_, comment, err := findPageComment(ctx, q, actor, pageID, id)
	return comment, err
}

// Comments returns all of the page's comments that are not deleted.
func (p PageSummary) Comments(ctx context.Context, q db.Querier) ([]PageComment, error) {
	comments, err := p.commentsAfter(ctx, q, 0, math.MaxInt64)
	return slices.DeleteFunc(comments, func(comment PageComment) bool { return comment.Deleted }), err
}

// LatestComments returns up to limit comments that are not deleted, newest first, of
// one thread or, without its id, of all.
func (p PageSummary) LatestComments(ctx context.Context, q db.Querier, threadID string, limit int64) ([]PageComment, error) {
	rows, err := store.New(q).LatestComments(ctx, store.LatestCommentsParams{PageID: p.ID, ThreadID: threadID, MaxRows: limit})
	return db.Map(rows, func(row store.LatestCommentsRow) PageComment { return commentFrom(store.CommentRow(row)) }), err
}

// Path opens the comment in the web app, below the workspace.
func (c PageComment) Path() string { return PageSummary{ID: c.PageID}.Path() + "#comment-" + c.ID }

// AuthorsInThread returns the ids of the members who have written in its thread.
func (c PageComment) AuthorsInThread(ctx context.Context, q db.Querier) ([]string, error) {
	return store.New(q).ThreadAuthors(ctx, input.Or(c.ParentID, c.ID))
}

func (p PageSummary) commentsAfter(ctx context.Context, q db.Querier, seq, limit int64) ([]PageComment, error) {
	rows, err := store.New(q).CommentsAfter(ctx, store.CommentsAfterParams{PageID: p.ID, Seq: seq, MaxRows: limit})
	return db.Map(rows, func(row store.CommentsAfterRow) PageComment { return commentFrom(store.CommentRow(row)) }), err
}

func findPageComment(ctx context.Context, q db.Querier, actor access.Actor, pageID, id string) (PageSummary, PageComment, error) {
	page, err := FindPage(ctx, q, actor, pageID)
	if err != nil {
		return PageSummary{}, PageComment{}, err
	}
	row, err := store.New(q).Comment(ctx, store.CommentParams{PageID: pageID, ID: id})
	return page, commentFrom(row), db.Missing(err, "That comment")
}

func commentFrom(row store.CommentRow) PageComment {
	c := row.PageComment
	comment := PageComment{
		ID: c.ID, PageID: c.PageID, Seq: c.Seq, ParentID: c.ParentID, Body: c.Body, RunID: c.RunID, Deleted: c.Deleted,
		Author:    Contributor{ID: c.AuthorID, Name: row.Name, Handle: row.Handle, IsAgent: row.IsAgent},
		CreatedAt: db.Time(c.CreatedAt), EditedAt: db.OptionalTime(c.EditedAt),
	}
	if c.IsNotice {
		comment.Author = deskmate
	}
	return comment
}
