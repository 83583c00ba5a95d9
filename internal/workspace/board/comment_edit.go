package board

import (
	"cmp"
	"context"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/platform/input"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/board/store"
	"github.com/deskmate/deskmate/internal/workspace/reaction"
)

// A NewComment holds a comment's text.
type NewComment struct {
	Body     string `json:"body" doc:"Markdown; @handle mentions a member"`
	ParentID string `json:"parent_id,omitempty" doc:"A comment of the thread to reply in"`
}

// A CommentEvent is the Detail of a member's new or edited comment.
type CommentEvent struct {
	Actor   access.Actor
	Card    CardSummary
	Comment Comment
	// PreviousBody is empty for a new comment.
	PreviousBody string
}

// Path opens the comment in the web app, below the workspace.
func (e CommentEvent) Path() string { return e.Card.Path() + "#comment-" + e.Comment.ID }

// CommentDeleted is the Detail of a comment's deletion.
type CommentDeleted struct{}

// A Notice is a comment from Deskmate itself. It wakes nobody.
type Notice struct {
	CardID, ProjectID string
	// ReplyTo is a comment of the thread to post in, if any.
	ReplyTo string
	RunID   string
	Body    string
}

// AddComment comments on a card.
func AddComment(ctx context.Context, tx *journal.Tx, actor access.Actor, ref string, wanted NewComment) (Comment, error) {
	card, err := GetCard(ctx, tx, actor, ref)
	if err != nil {
		return Comment{}, err
	}
	body, err := checkedBody(actor, wanted.Body)
	if err != nil {
		return Comment{}, err
	}
	author := &Author{ID: actor.Self.ID, Name: actor.Self.Name, Handle: actor.Self.Handle, IsAgent: actor.Self.IsAgent}
	comment := Comment{CardID: card.ID, Body: body, Author: author, RunID: db.Null(actor.RunID)}
	if err := comment.insert(ctx, tx, wanted.ParentID); err != nil {
		return Comment{}, err
	}
	change := comment.change("comment.created", card.ProjectID, actor.Author())
	change.Detail = CommentEvent{Actor: actor, Card: card.CardSummary, Comment: comment}
	return comment, tx.Append(ctx, change)
}

// PostNotice adds a notice to a card. All who see the card will read it.
func PostNotice(ctx context.Context, tx *journal.Tx, notice Notice) error {
	comment := Comment{CardID: notice.CardID, Body: notice.Body, RunID: db.Null(notice.RunID)}
	if err := comment.insert(ctx, tx, notice.ReplyTo); err != nil {
		return err
	}
	return tx.Append(ctx, comment.change("comment.created", notice.ProjectID, journal.Author{}))
}

// EditComment replaces the text of the actor's own comment.
func EditComment(ctx context.Context, tx *journal.Tx, actor access.Actor, ref, id, body string) (Comment, error) {
	card, comment, err := findStandingComment(ctx, tx, actor, ref, id)
	switch {
	case err != nil:
		return Comment{}, err
	case !comment.writtenBy(actor):
		return Comment{}, fault.Forbidden("Only its author may edit a comment.")
	}
	previous := comment.Body
	if comment.Body, err = checkedBody(actor, body); err != nil || comment.Body == previous {
		return comment, err
	}
	if err := comment.update(ctx, tx); err != nil {
		return Comment{}, err
	}
	change := comment.change("comment.updated", card.ProjectID, actor.Author())
	change.Replaced = previous
	change.Detail = CommentEvent{Actor: actor, Card: card.CardSummary, Comment: comment, PreviousBody: previous}
	return comment, tx.Append(ctx, change)
}

// DeleteComment blanks a comment, here and in the journal, and keeps its place
// in the thread. Its author and moderators may call it.
func DeleteComment(ctx context.Context, tx *journal.Tx, actor access.Actor, ref, id string) (Comment, error) {
	card, comment, err := findCardComment(ctx, tx, actor, ref, id)
	if err == nil && !comment.writtenBy(actor) {
		err = actor.Require(access.ModerateComments)
	}
	if err != nil || comment.Deleted {
		return comment, err
	}
	comment.Body, comment.Deleted, comment.Reactions = "", true, []reaction.Reaction{}
	if err := comment.update(ctx, tx); err != nil {
		return Comment{}, err
	}
	tx.Erase(comment.ID)
	change := comment.change("comment.deleted", card.ProjectID, actor.Author())
	change.Detail = CommentDeleted{}
	return comment, tx.Append(ctx, change)
}

// findStandingComment is findCardComment for what cannot be done to a deleted comment.
func findStandingComment(ctx context.Context, q db.Querier, actor access.Actor, ref, id string) (Card, Comment, error) {
	card, comment, err := findCardComment(ctx, q, actor, ref, id)
	if err == nil && comment.Deleted {
		err = fault.Conflict("", "That comment has been deleted.")
	}
	return card, comment, err
}

func findCardComment(ctx context.Context, q db.Querier, actor access.Actor, ref, id string) (Card, Comment, error) {
	card, err := GetCard(ctx, q, actor, ref)
	if err != nil {
		return Card{}, Comment{}, err
	}
	comment, err := findComment(ctx, q, card.ID, id)
	return card, comment, err
}

func checkedBody(actor access.Actor, body string) (string, error) {
	var form input.Form
	body = form.Text("body", body, MaxText)
	return body, cmp.Or(actor.Require(access.Comment), form.Err())
}

func (c *Comment) insert(ctx context.Context, tx *journal.Tx, replyTo string) error {
	if replyTo != "" {
		parent, err := findComment(ctx, tx, c.CardID, replyTo)
		if fault.Is(err, fault.KindNotFound) {
			return fault.Invalid("parent_id", "This card has no such comment to reply to.")
		}
		if err != nil {
			return err
		}
		c.ParentID = cmp.Or(parent.ParentID, &parent.ID)
	}
	c.ID, c.Seq, c.CreatedAt, c.Reactions = db.NewID(), tx.NextSeq(), db.Time(tx.Now()), []reaction.Reaction{}
	row := store.InsertCommentParams{ID: c.ID, CardID: c.CardID, Seq: c.Seq, ParentID: c.ParentID, RunID: c.RunID, CreatedAt: tx.Now(), Body: c.Body}
	if c.Author != nil {
		row.AuthorID = &c.Author.ID
	}
	return store.New(tx).InsertComment(ctx, row)
}

func (c *Comment) update(ctx context.Context, tx *journal.Tx) error {
	now := tx.Now()
	c.EditedAt = db.OptionalTime(&now)
	return store.New(tx).UpdateComment(ctx, store.UpdateCommentParams{ID: c.ID, Body: c.Body, Deleted: c.Deleted, EditedAt: &now})
}

func (c *Comment) writtenBy(actor access.Actor) bool {
	return c.Author != nil && c.Author.ID == actor.Self.ID
}

func (c *Comment) change(what, projectID string, by journal.Author) journal.Change {
	return journal.Change{Type: what, SubjectID: c.ID, Scope: access.ProjectScope(projectID), By: by, Thing: c, Erasable: !c.Deleted}
}
