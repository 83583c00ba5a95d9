package place

import (
	"context"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/board"
	"github.com/deskmate/deskmate/internal/workspace/wiki"
)

type onPage Address

func (p onPage) Path() string {
	if p.ThreadID == "" {
		return wiki.PageSummary{ID: p.PageID}.Path()
	}
	return wiki.PageComment{PageID: p.PageID, ID: p.ThreadID}.Path()
}

func (p onPage) Name(ctx context.Context, q db.Querier, actor access.Actor) (name, scope string, err error) {
	page, err := wiki.FindPage(ctx, q, actor, p.PageID)
	return page.Title, page.Scope(), err
}

func (p onPage) Post(ctx context.Context, q db.Querier, actor access.Actor, id string) (Post, error) {
	comment, err := wiki.GetComment(ctx, q, actor, p.PageID, id)
	return OfPageComment(comment), err
}

func (p onPage) Latest(ctx context.Context, q db.Querier, actor access.Actor, limit int64) ([]Post, error) {
	page, err := wiki.FindPage(ctx, q, actor, p.PageID)
	if err != nil {
		return nil, err
	}
	comments, err := page.LatestComments(ctx, q, p.ThreadID, limit)
	return db.Map(comments, OfPageComment), err
}

func (p onPage) Say(ctx context.Context, tx *journal.Tx, actor access.Actor, body string) (Post, error) {
	comment, err := wiki.AddComment(ctx, tx, actor, p.PageID, board.NewComment{Body: body, ParentID: p.ThreadID})
	return OfPageComment(comment), err
}

func (onPage) React(context.Context, *journal.Tx, access.Actor, string, string) error {
	return fault.Invalid("", "A page's comments take no reactions.")
}

func (p onPage) Remove(ctx context.Context, tx *journal.Tx, actor access.Actor, postID string) error {
	_, err := wiki.DeleteComment(ctx, tx, actor, p.PageID, postID)
	return err
}

func (p onPage) Notify(ctx context.Context, tx *journal.Tx, notice Notice) error {
	return wiki.PostNotice(ctx, tx, wiki.Notice{PageID: p.PageID, ReplyTo: p.ThreadID, AgentID: notice.AgentID, RunID: notice.RunID, Body: notice.Body})
}

// OfPageComment returns a comment as a post.
func OfPageComment(c wiki.PageComment) Post {
	return Post{
		ID: c.ID, ThreadID: db.Text(c.ParentID), AuthorID: c.Author.ID, Handle: c.Author.Handle, RunID: db.Text(c.RunID),
		At: c.CreatedAt, Body: c.Body, Deleted: c.Deleted, Path: c.Path(),
	}
}
