package wiki

import (
	"cmp"
	"context"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/platform/input"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/board"
	"github.com/deskmate/deskmate/internal/workspace/wiki/store"
)

// A CommentEvent is the Detail of a new or edited comment.
type CommentEvent struct {
	Actor   access.Actor
	Page    PageSummary
	Comment PageComment
	// PreviousBody is empty for a new comment.
	PreviousBody string
}

// CommentDeleted is the Detail of a comment's deletion.
type CommentDeleted struct{}

// AddComment comments on a page.
func AddComment(ctx context.Context, tx *journal.Tx, actor access.Actor, pageID string, wanted board.NewComment) (PageComment, error) {
	page, err := FindPage(ctx, tx, actor, pageID)
	if err != nil {
		return PageComment{}, err
	}
	c := PageComment{
		ID: db.NewID(), PageID: pageID, Seq: tx.NextSeq(), Author: contributor(actor.Self), RunID: db.Null(actor.RunID), CreatedAt: db.Time(tx.Now()),
	}
	if c.Body, err = page.checkedComment(actor, wanted.Body); err != nil {
		return PageComment{}, err
	}
	if err := c.insert(ctx, tx, actor.Self.ID, wanted.ParentID); err != nil {
		return PageComment{}, err
	}
	return c, tx.Append(ctx, c.change("page_comment.created", page, actor, CommentEvent{Actor: actor, Page: page, Comment: c}))
}

var deskmate = Contributor{Name: "Deskmate"}

// A Notice is a comment from Deskmate itself about an agent. It wakes and notifies nobody.
type Notice struct {
	PageID, ReplyTo string
	AgentID, RunID  string
	Body            string
}

// PostNotice adds a notice to a page, unless that is gone. All who see the page will read it.
func PostNotice(ctx context.Context, tx *journal.Tx, notice Notice) error {
	nobody := access.Actor{WorkspaceID: tx.WorkspaceID}
	pages, err := readPages(ctx, tx, selectPages(nobody).Add("AND p.id = ?", notice.PageID))
	if err != nil || len(pages) == 0 {
		return err
	}
	c := PageComment{
		ID: db.NewID(), PageID: notice.PageID, Seq: tx.NextSeq(), Author: deskmate, RunID: db.Null(notice.RunID), Body: notice.Body,
	}
	if err := c.insert(ctx, tx, notice.AgentID, notice.ReplyTo); err != nil {
		return err
	}
	return tx.Append(ctx, c.change("page_comment.created", pages[0], nobody, nil))
}

// EditComment replaces the text of the actor's own comment.
func EditComment(ctx context.Context, tx *journal.Tx, actor access.Actor, pageID, id, body string) (PageComment, error) {
	page, comment, err := findPageComment(ctx, tx, actor, pageID, id)
	switch {
	case err != nil:
		return PageComment{}, err
	case comment.Deleted:
		return PageComment{}, fault.Conflict("", "That comment has been deleted.")
	case comment.Author.ID != actor.Self.ID:
		return PageComment{}, fault.Forbidden("Only its author may edit a comment.")
	}
	previous := comment.Body
	if comment.Body, err = page.checkedComment(actor, body); err != nil || comment.Body == previous {
		return comment, err
	}
	if err := comment.update(ctx, tx); err != nil {
		return PageComment{}, err
	}
	event := CommentEvent{Actor: actor, Page: page, Comment: comment, PreviousBody: previous}
	return comment, tx.Append(ctx, comment.change("page_comment.updated", page, actor, event))
}

// DeleteComment blanks a comment and keeps its place in the thread. Its author and
// moderators may call it.
func DeleteComment(ctx context.Context, tx *journal.Tx, actor access.Actor, pageID, id string) (PageComment, error) {
	page, comment, err := findPageComment(ctx, tx, actor, pageID, id)
	if err == nil && comment.Author.ID != actor.Self.ID {
		err = actor.Require(access.ModerateComments)
	}
	if err != nil || comment.Deleted {
		return comment, err
	}
	comment.Body, comment.Deleted = "", true
	if err := comment.update(ctx, tx); err != nil {
		return PageComment{}, err
	}
	return comment, tx.Append(ctx, comment.change("page_comment.deleted", page, actor, CommentDeleted{}))
}

func (p PageSummary) checkedComment(actor access.Actor, body string) (string, error) {
	var form input.Form
	body = form.Text("body", body, board.MaxText)
	return body, cmp.Or(p.requireCommenter(actor), form.Err())
}

func (c *PageComment) insert(ctx context.Context, tx *journal.Tx, authorID, replyTo string) (err error) {
	if c.ParentID, err = threadOf(ctx, tx, c.PageID, replyTo); err != nil {
		return err
	}
	return store.New(tx).InsertComment(ctx, store.InsertCommentParams{
		ID: c.ID, PageID: c.PageID, Seq: c.Seq, ParentID: c.ParentID, AuthorID: authorID, IsNotice: c.Author == deskmate,
		RunID: c.RunID, CreatedAt: tx.Now(), Body: c.Body,
	})
}

// threadOf returns the first comment of the thread to reply in, or nil for a new one.
func threadOf(ctx context.Context, q db.Querier, pageID, replyTo string) (*string, error) {
	if replyTo == "" {
		return nil, nil
	}
	parent, err := store.New(q).Comment(ctx, store.CommentParams{PageID: pageID, ID: replyTo})
	if db.NoRows(err) {
		return nil, fault.Invalid("parent_id", "This page has no such comment to reply to.")
	}
	return cmp.Or(parent.PageComment.ParentID, &replyTo), err
}

func (c *PageComment) update(ctx context.Context, tx *journal.Tx) error {
	now := tx.Now()
	c.EditedAt = db.OptionalTime(&now)
	return store.New(tx).UpdateComment(ctx, store.UpdateCommentParams{ID: c.ID, Body: c.Body, Deleted: c.Deleted, EditedAt: &now})
}

func (c PageComment) change(what string, page PageSummary, actor access.Actor, detail any) journal.Change {
	change := page.change(what, actor, detail)
	change.SubjectID, change.Thing = c.ID, reference{ID: c.ID, PageID: page.ID}
	return change
}
